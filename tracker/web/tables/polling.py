"""Screens follow a table by asking about once a second whether its pulse has moved."""

from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tracker.queries.tables import is_unchanged
from tracker.web.posting import View


def poll(view: View) -> View:
    """Answers 204 after one query, and without a look at the session, while `?seen=` is the table's pulse."""

    @never_cache
    @require_safe
    @wraps(view)
    def polled(request: HttpRequest, **which: Any) -> HttpResponse:
        seen = request.GET.get("seen")
        return HttpResponse(status=204) if seen and is_unchanged(seen, **which) else view(request, **which)

    return polled
