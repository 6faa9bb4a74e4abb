from django.http import HttpRequest, HttpResponseBase
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from tracker import faults
from tracker.errors import RefusalError


class UnknownRoutes(MiddlewareMixin):
    """Answers a program where Django would answer a browser."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if request.resolver_match or not faults.is_for_api(request):
            return response
        if response.status_code == 404:
            return faults.as_json(RefusalError("not_found", _("There is no such route.")), 404)
        if response.status_code == 301:
            # For a missing slash. After a 301 clients turn a POST into a GET, which succeeds and stores nothing.
            response.status_code = 308
        return response
