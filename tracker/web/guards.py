"""What holds for every address: a rate for visitors, no nulls, and a clear answer in an outage."""

import time

from django.conf import settings
from django.core.cache import caches
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from django.utils.log import log_response
from django.utils.translation import gettext as _
from rest_framework.throttling import BaseThrottle

from tracker import faults
from tracker.errors import RefusalError


class Guards(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if "\0" in request.path_info or "%00" in request.META.get("QUERY_STRING", ""):
            refusal = RefusalError("bad_text", _("The text holds a character that cannot be stored."))
            return _answer(request, refusal, 400)
        # In this order, since asking who it is reads the session, which a live table's poll must not.
        if _count(request) > settings.VISITOR_RATE and not request.user.is_authenticated:
            response = _answer(request, RefusalError("throttled", _("Too many requests. Try again in a minute.")), 429)
            response["Retry-After"] = 60 - int(time.time()) % 60
            return response
        return None

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not (outage := faults.outage(exception)):
            return None
        response = _answer(request, outage, 503)
        log_response("%s: %s", exception, request.path, response=response, request=request)
        return response


def _count(request: HttpRequest) -> int:
    """The requests from this address in this minute."""
    key = f"pages:{int(time.time()) // 60}:{hash(BaseThrottle().get_ident(request))}"  # type: ignore[arg-type]
    return 1 if caches["rates"].add(key, 1, 120) else caches["rates"].incr(key)


def _answer(request: HttpRequest, refusal: RefusalError, status: int) -> HttpResponse:
    if faults.is_for_api(request):
        return faults.as_json(refusal, status)
    # Without the request, so that the page needs no database.
    page = render_to_string("unavailable.html", {"reason": refusal.detail, "was_saving": request.method == "POST"})
    return HttpResponse(page, status=status)
