"""What the holder of a link sees. Nothing here asks who they are."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path, reverse
from django.utils import translation
from django.utils.cache import get_conditional_response
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tracker.models.links import Link
from tracker.queries.addresses import address_for_others
from tracker.queries.secrets import link_for
from tracker.sharing.kinds import show
from tracker.sharing.shown import Shown, png
from tracker.web.unlisted import unlisted


@unlisted
@never_cache
@require_safe
def page(request: HttpRequest, secret: str) -> HttpResponse:
    link = _link(secret)
    if "Accept-Language" not in request.headers:
        translation.activate(link.language)
    shown = show(link)
    if shown.live_version and request.GET.get("seen") == str(shown.live_version):
        return HttpResponse(status=204)
    context = {
        "group": link.group,
        "link": link,
        "shown": shown,
        "public": True,
        "address": address_for_others(request, link.get_absolute_url()),
        "picture": address_for_others(request, f"{reverse('shared-card', args=[secret])}?v={shown.card_tag}"),
    }
    return render(request, shown.template, {**shown.context, **context})


@unlisted
@require_safe
def card(request: HttpRequest, secret: str) -> HttpResponse:
    link = _link(secret)
    with translation.override(link.language):
        return picture(request, show(link))


def picture(request: HttpRequest, shown: Shown) -> HttpResponse:
    # Asked for again each time, so that a revoked link's picture is gone at once.
    headers = {"ETag": f'"{shown.card_tag}"', "Cache-Control": "private, no-cache"}
    unchanged = get_conditional_response(request, etag=headers["ETag"])
    if unchanged:
        return HttpResponse(status=unchanged.status_code, headers=headers)
    return HttpResponse(png(shown.card), content_type="image/png", headers=headers)


def _link(secret: str) -> Link:
    link = link_for(secret)
    if link is None:
        raise Http404
    return link


urlpatterns = [
    path("s/<slug:secret>/", page, name="shared"),
    path("s/<slug:secret>/card.png", card, name="shared-card"),
]
