"""Bringing scores in (upload, preview, progress and undo), and taking a group out as a file."""

from datetime import date
from io import BytesIO

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import FileResponse, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from scoring.games import find_game
from tracker.common import Json, access
from tracker.files import exports
from tracker.files.formats import limits
from tracker.files.formats.choices import Choices
from tracker.files.imports import batches, undoing
from tracker.files.imports import queries as import_queries
from tracker.files.web.forms import ChoicesForm, UploadForm
from tracker.files.web.plan_text import plan_in_words
from tracker.hosting import jobs
from tracker.models.batches import Batch, Stage
from tracker.models.groups import Role
from tracker.models.jobs import Blob, Job, State
from tracker.web.forms import refusals_as_messages, refusals_on
from tracker.web.pages import SignedInRequest

RECENT = 30
# The session's key for the latest imports that it cancelled, with their groups.
CANCELLED = "cancelled_imports"
PAGES: dict[str, str] = {Stage.PREVIEW: "preview", Stage.IMPORTED: "imported", Stage.UNDONE: "imported"}


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def files(request: SignedInRequest, group_id: str) -> HttpResponse:
    posted = request.method == "POST"
    group = access.group(request.user, group_id, Role.MEMBER if posted else Role.VIEWER)
    form = UploadForm(request.POST, request.FILES) if posted else UploadForm()
    if form.is_valid():
        file = form.cleaned_data["file"]
        with refusals_on(form):
            name, data = (
                (file.name, file.read(limits.MAX_BYTES + 1)) if file else ("", form.cleaned_data["cells"].encode())
            )
            return redirect(batches.upload(group, request.user, name, data, Choices()))
    context = {
        "group": group,
        "form": form,
        "batches": import_queries.batches(group)[:RECENT],
        "has_players": group.players.exists(),
        "limit": limits.MEGABYTES,
    }
    return render(request, "files/imports/files.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def one_import(request: SignedInRequest, import_id: str) -> HttpResponse:
    if gone := _reply_if_cancelled(request, import_id):
        return gone
    batch = access.find(Batch.objects.select_related("job"), request.user, import_id, Role.MEMBER)
    report, posted = import_queries.translated(batch.report), request.method == "POST"
    # The form's fields are numbered after one reading of the file, and mean nothing for a later one.
    if posted and (not report or batch.stage != Stage.PREVIEW or request.POST.get("reading") != (batch.job_id or "")):
        if batch.stage == Stage.PREVIEW:
            messages.info(request, _("That page was out of date, so nothing was changed. This is the latest preview."))
        return redirect(batch)
    form = ChoicesForm(batch, report, request.POST if posted else None) if report else None
    if form and form.is_valid():
        with refusals_on(form):
            _act(request, batch, form)
            return redirect(batch)
    context: Json = {"batch": batch, "group": batch.group, "job": batch.job, "form": form, "report": report}
    context |= {"days": [date.fromisoformat(day) for day in report.get("days", ())], "matches": _matches(report)}
    context["read_as_on"] = report.get("read_as_on") and date.fromisoformat(report["read_as_on"])
    context["still_here"] = report.get("duplicates", 0) - report.get("deleted", 0)
    context["plan"] = plan_in_words(report)
    context["players"] = batch.group.players.order_by("name_key").values_list("name", flat=True)
    return render(request, f"files/imports/{PAGES.get(batch.stage, 'working')}.html", context)


@require_POST
@login_required
def undo(request: SignedInRequest, import_id: str) -> HttpResponse:
    batch = access.find(Batch.objects.all(), request.user, import_id, Role.MEMBER)
    with refusals_as_messages(request):
        undoing.undo(batch, request.user)
    return redirect(batch)


@require_POST
@login_required
def cancel(request: SignedInRequest, import_id: str) -> HttpResponse:
    if gone := _reply_if_cancelled(request, import_id):
        return gone
    batch = access.find(Batch.objects.all(), request.user, import_id, Role.MEMBER)
    with refusals_as_messages(request):
        batches.cancel(batch)
        request.session[CANCELLED] = [*request.session.get(CANCELLED, ()), (import_id, batch.group_id)][-RECENT:]
    return redirect("imports", batch.group_id)


def _reply_if_cancelled(request: SignedInRequest, import_id: str) -> HttpResponse | None:
    """Back shows a cancelled preview again. Its forms name their group, and for a reload the session does."""
    group_id = request.POST.get("group") or dict(request.session.get(CANCELLED, ())).get(import_id)
    if not group_id:
        return None
    group = access.group(request.user, group_id, Role.MEMBER)
    if Batch.objects.filter(pk=import_id, group=group).exists():
        return None
    messages.info(request, _("That import was cancelled. Choose the file again."))
    return redirect("imports", group.pk)


def _act(request: SignedInRequest, batch: Batch, form: ChoicesForm) -> None:
    """Nothing is imported that was not shown first."""
    if "accept" in request.POST and not form.has_changed():
        batches.accept(batch)
        return
    batches.choose(batch, form.choices(confirming="confirm" in request.POST))
    if "accept" in request.POST:
        messages.info(request, _("The preview now shows your changes. Nothing is imported yet."))


def _matches(report: Json) -> list[Json]:
    """Updates come first, since they overwrite something."""
    order = ("updated", "new", "duplicate")
    return [_titled(match) for match in sorted(report.get("matches", ()), key=lambda each: order.index(each["status"]))]


def _titled(match: Json) -> Json:
    game = find_game(match["variant"])
    preset = game.presets[match["preset"]].title if len(game.presets) > 1 else ""
    shown = {"title": match["title"] or _(game.title), "preset": preset, "day": date.fromisoformat(match["played_on"])}
    return match | shown | {"before": match.get("before") and _titled(match["before"])}


@require_POST
@login_required
def start_export(request: SignedInRequest, group_id: str) -> HttpResponse:
    group, kind = access.group(request.user, group_id), request.POST.get("format", "json")
    if kind not in exports.CONTENT_TYPES:
        return HttpResponseBadRequest()
    job = exports.start(group, request.user, kind)
    return redirect("export-file" if job.state == State.DONE else "export", job.pk)


@require_safe
@login_required
def export_progress(request: SignedInRequest, job_id: str) -> HttpResponse:
    job = _export(request, job_id)
    name = Blob.objects.filter(pk=job.result or "").values_list("name", flat=True).first()
    return render(request, "files/exports/export.html", {"job": job, "group": job.group, "name": name})


@require_safe
@login_required
def download(request: SignedInRequest, job_id: str) -> FileResponse | HttpResponse:
    file = Blob.objects.filter(pk=_export(request, job_id).result or "").first()
    if file is None:
        return redirect("export", job_id)
    return FileResponse(BytesIO(file.content), as_attachment=True, filename=file.name, content_type=file.content_type)


def _export(request: SignedInRequest, job_id: str) -> Job:
    return access.find(jobs.rows_of(exports.export_group), request.user, job_id)


urlpatterns = [
    path("groups/<slug:group_id>/imports/", files, name="imports"),
    path("imports/<slug:import_id>/", one_import, name="import"),
    path("imports/<slug:import_id>/undo/", undo, name="undo-import"),
    path("imports/<slug:import_id>/cancel/", cancel, name="cancel-import"),
    path("groups/<slug:group_id>/exports/", start_export, name="exports"),
    path("exports/<slug:job_id>/", export_progress, name="export"),
    path("exports/<slug:job_id>/file/", download, name="export-file"),
]
