from django.http import HttpRequest, HttpResponseBase
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from tracker import faults
from tracker.errors import RefusalError


class UnknownRoutes(MiddlewareMixin):
    """Answers in JSON where Django would answer in HTML."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if response.status_code == 404 and request.resolver_match is None and faults.is_for_api(request):
            return faults.as_json(RefusalError("not_found", _("There is no such route.")), 404)
        return response
