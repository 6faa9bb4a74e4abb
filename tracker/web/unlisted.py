from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse

from tracker.web.posting import View


def unlisted(view: View) -> View:
    """Closes a page to search engines. A robots.txt would not: it keeps them from ever seeing this header."""

    @wraps(view)
    def closed(request: HttpRequest, **arguments: Any) -> HttpResponse:
        response = view(request, **arguments)
        response["X-Robots-Tag"] = "noindex, nofollow, noarchive"
        return response

    return closed
