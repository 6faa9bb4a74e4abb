"""A table's link is all that its guests need."""

from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from scoring import ScoringError
from tracker.errors import ConflictError, RefusalError
from tracker.queries.tables import pulse_of
from tracker.queries.watching import watch
from tracker.web.posting import View
from tracker.web.unlisted import unlisted


def by_link(view: View) -> View:
    """Gives the view the table's open round in place of its secret. A poll that has seen it costs one query."""

    @unlisted
    @never_cache
    @wraps(view)
    def found(request: HttpRequest, secret: str, **arguments: Any) -> HttpResponse:
        pulse = pulse_of(secret=secret)
        if pulse and request.GET.get("seen") == str(pulse):
            return HttpResponse(status=204)
        now = watch(secret, pulse) if pulse else None
        return view(request, now, **arguments) if now else render(request, "tables/closed.html", status=404)

    return found


def status_of(error: RefusalError | ScoringError) -> int:
    return 409 if isinstance(error, ConflictError) else 400
