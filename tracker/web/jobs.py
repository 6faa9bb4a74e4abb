"""A job's progress, for the page that waits on it."""

from contextlib import suppress

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from tracker import access
from tracker.actions import jobs
from tracker.errors import ConflictError
from tracker.models.groups import Role
from tracker.models.jobs import Job


@require_safe
@login_required
def progress(request: HttpRequest, job_id: str) -> HttpResponse:
    job = access.find(Job.objects.all(), request.user, job_id)
    return render(request, "jobs/progress.html", {"job": job}) if job.is_open else HttpResponseClientRefresh()


@require_POST
@login_required
def retry(request: HttpRequest, job_id: str) -> HttpResponse:
    job = access.find(Job.objects.all(), request.user, job_id, Role.MEMBER)
    # A double tap finds it already under way.
    with suppress(ConflictError):
        jobs.retry(job)
    back = request.POST.get("next", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    return redirect(back) if is_ours else redirect("group", job.group_id)


urlpatterns = [
    path("jobs/<slug:job_id>/", progress, name="job"),
    path("jobs/<slug:job_id>/retry/", retry, name="retry-job"),
]
