"""The public page and card that a link opens, the share sheet that makes one, and a group's list of links."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils import translation
from django.utils.cache import get_conditional_response
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from tracker.common import access
from tracker.common.addresses import address_for_others
from tracker.common.errors import RefusalError
from tracker.models.groups import Role
from tracker.models.links import Link
from tracker.sharing.kinds import KINDS, card_of, show, titles, version_of, wanted_link
from tracker.sharing.links import link_for, links_like, links_of, revoke_link, share
from tracker.sharing.open_links import open_links
from tracker.sharing.subjects.content import png, tag_of
from tracker.web.pages import SignedInRequest, form_page, role_to_post, unlisted
from tracker.web.qr import link_and_qr

LINKS_A_PAGE = 50


@unlisted
@never_cache
@require_safe
def public_page(request: HttpRequest, secret: str) -> HttpResponse:
    link = _link(secret)
    if "Accept-Language" not in request.headers:
        translation.activate(link.language)
    version = version_of(link)
    if version and request.GET.get("seen") == version:
        return HttpResponse(status=204)
    shown = show(link)
    context = {
        "group": link.group,
        "link": link,
        "shown": shown,
        "version": version,
        "public": True,
        "address": address_for_others(request, link.get_absolute_url()),
        "picture": address_for_others(request, f"{reverse('shared-card', args=[secret])}?v={shown.card_tag}"),
    }
    return render(request, shown.template, {**shown.context, **context})


@unlisted
@require_safe
def public_card(request: HttpRequest, secret: str) -> HttpResponse:
    link = _link(secret)
    with translation.override(link.language):
        return picture(request, link)


def picture(request: HttpRequest, link: Link) -> HttpResponse:
    card = card_of(link, request.GET.get("portrait"))
    # Asked for again each time, so that a revoked link's picture is gone at once.
    headers = {"ETag": f'"{tag_of(card)}"', "Cache-Control": "private, no-cache"}
    unchanged = get_conditional_response(request, etag=headers["ETag"])
    if unchanged:
        return HttpResponse(status=unchanged.status_code, headers=headers)
    return HttpResponse(png(card), content_type="image/png", headers=headers)


def _link(secret: str) -> Link:
    link = link_for(secret)
    if link is None:
        raise Http404
    return link


@form_page
@never_cache
def share_sheet(request: SignedInRequest, kind: str, **ids: str) -> HttpResponse:
    """Offers a thing's picture, text and link. Only a POST makes the link, since the others need none."""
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
        **link_and_qr(request, link.get_absolute_url() if link else "/"),
    }
    return render(request, "sharing/sheet.html", context)


@login_required
@require_safe
def own_card(request: SignedInRequest, kind: str, **ids: str) -> HttpResponse:
    return picture(request, _wanted(request, kind, ids))


def _wanted(request: SignedInRequest, kind: str, ids: dict[str, str]) -> Link:
    try:
        wanted = wanted_link(request.user, kind, ids, request.GET, role_to_post(request, Role.MEMBER), lasting=True)
    except RefusalError:
        raise Http404 from None
    wanted.with_stakes = "stakes" in request.GET
    return wanted


@login_required
@require_safe
@never_cache
def links_page(request: SignedInRequest, group_id: str) -> HttpResponse:
    group = access.group(request.user, group_id)
    page = Paginator(links_of(group).select_related("created_by"), LINKS_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "group": group,
        "page": page,
        "links": titles(group, page).items(),
        "open_links": open_links(group) if group.may_record else [],
        "members": set(group.memberships.values_list("user", flat=True)),
    }
    return render(request, "sharing/links.html", context)


@login_required
@require_POST
def revoke(request: SignedInRequest, link_id: str) -> HttpResponse:
    link = access.find(Link.objects.all(), request.user, link_id, Role.MEMBER)
    revoke_link(link)
    messages.success(request, _("The link no longer works."))
    return redirect("links", link.group_id)


urlpatterns = [
    path("s/<slug:secret>/", public_page, name="shared"),
    path("s/<slug:secret>/card.png", public_card, name="shared-card"),
    *(path(f"{each.route}share/", share_sheet, {"kind": kind}, f"share-{kind}") for kind, each in KINDS.items()),
    *(path(f"{each.route}card.png", own_card, {"kind": kind}, f"card-of-{kind}") for kind, each in KINDS.items()),
    path("groups/<slug:group_id>/links/", links_page, name="links"),
    path("links/<slug:link_id>/revoke/", revoke, name="revoke-link"),
]
