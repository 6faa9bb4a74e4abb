"""For pages whose form posts back to them."""

from collections.abc import Callable

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, QueryDict
from django.views.decorators.http import require_http_methods

from tracker.models.groups import Role

View = Callable[..., HttpResponse]

get_or_post = require_http_methods(["GET", "HEAD", "POST"])


def form_page(view: View) -> View:
    return login_required(get_or_post(view))


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def role_to_post(request: HttpRequest, role: Role) -> Role:
    """For a page that the whole group may read."""
    return role if request.method == "POST" else Role.VIEWER
