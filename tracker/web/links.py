"""The share sheet, and a group's live links."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from tracker import access
from tracker.actions.links import revoke_link, share
from tracker.errors import RefusalError
from tracker.models.groups import Role
from tracker.models.links import Link
from tracker.queries.links import links_like, links_of
from tracker.sharing.kinds import KINDS, show, titles, wanted_link
from tracker.web import shared
from tracker.web.posting import form_page, role_to_post
from tracker.web.requests import SignedInRequest
from tracker.web.ways_in import way_in

LINKS_A_PAGE = 50


@form_page
@never_cache
def share_sheet(request: SignedInRequest, kind: str, **ids: str) -> HttpResponse:
    """The picture and the text need no link, so only a POST makes one."""
    wanted = _wanted(request, kind, ids)
    if request.method == "POST":
        share(wanted, request.user)
        return redirect(request.get_full_path())
    link, shown = links_like(wanted).filter(with_stakes=wanted.with_stakes).first(), show(wanted)
    context = {
        "group": wanted.group,
        "shown": shown,
        "link": link,
        "with_stakes": wanted.with_stakes,
        "picture": f"{reverse(f'card-of-{kind}', kwargs=ids)}?{wanted.query}&v={shown.card_tag}",
        **way_in(request, link.get_absolute_url() if link else "/"),
    }
    return render(request, "sharing/sheet.html", context)


@login_required
@require_safe
def own_card(request: SignedInRequest, kind: str, **ids: str) -> HttpResponse:
    return shared.picture(request, show(_wanted(request, kind, ids)))


def _wanted(request: SignedInRequest, kind: str, ids: dict[str, str]) -> Link:
    try:
        wanted = wanted_link(request.user, kind, ids, request.GET, role_to_post(request, Role.MEMBER))
    except RefusalError:
        raise Http404 from None
    wanted.with_stakes = "stakes" in request.GET
    return wanted


@login_required
@require_safe
@never_cache
def links_page(request: SignedInRequest, group_id: str) -> HttpResponse:
    group = access.group(request.user, group_id)
    page = Paginator(links_of(group), LINKS_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "sharing/links.html", {"group": group, "page": page, "links": titles(group, page).items()})


@login_required
@require_POST
def revoke(request: SignedInRequest, link_id: str) -> HttpResponse:
    link = access.find(Link.objects.all(), request.user, link_id, Role.MEMBER)
    revoke_link(link)
    messages.success(request, _("The link no longer works."))
    return redirect("links", link.group_id)


urlpatterns = [
    *(path(f"{each.route}share/", share_sheet, {"kind": kind}, f"share-{kind}") for kind, each in KINDS.items()),
    *(path(f"{each.route}card.png", own_card, {"kind": kind}, f"card-of-{kind}") for kind, each in KINDS.items()),
    path("groups/<slug:group_id>/links/", links_page, name="links"),
    path("links/<slug:link_id>/revoke/", revoke, name="revoke-link"),
]
