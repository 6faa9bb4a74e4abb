"""A form that is sent twice, by a double tap or a reload, does its work once and gets the same reply.

Django writes another CSRF token into each page that it draws, so equal content means the same form on the same page.
Only a browser's latest form is remembered: after any other, the first counts as new again.
"""

import hashlib
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, TypeVar

from django.conf import settings
from django.core.files import File
from django.db.models import Q
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.middleware.csrf import CSRF_TOKEN_LENGTH
from django.shortcuts import render
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from tracker.common import Json, errors
from tracker.models.users import Submission, digest
from tracker.web.pages import View

# A request without a reply after this long died with its process.
ABANDONED = timedelta(minutes=2)
PATIENCE_SECONDS, PAUSE_SECONDS = 20, 0.05

Reply = TypeVar("Reply", bound=HttpResponseBase)


@dataclass(frozen=True)
class Sending:
    browser: str
    form: str
    # Random, the same for a repeat, and not stored.
    secret: str
    is_repeat: bool


def safe_to_repeat(view: View) -> View:
    """Marks a view that stores nothing, or knows a repeat by itself, and so is spared the queries."""
    view.is_safe_to_repeat = True  # type: ignore[attr-defined]
    return view


def sending_of(request: HttpRequest) -> Sending | None:
    return getattr(request, "sending", None)


def mark_refused(request: HttpRequest) -> None:
    """For a form that did nothing, although its reply is a redirect."""
    request.is_refused = True  # type: ignore[attr-defined]


def shown_again(response: Reply) -> Reply:
    """Marks a page that must not be stored. A repeat then reaches the view, which draws it from `sending_of`."""
    response.is_shown_again = True  # type: ignore[attr-defined]
    return response


class Repeats(MiddlewareMixin):
    """It stands outside the middleware of sessions and messages, so that the reply it stores has their cookies."""

    def process_view(self, request: HttpRequest, view: View, *_arguments: Any) -> HttpResponse | None:
        if not _is_form_of_a_page(request, view):
            return None
        # During an outage, the view gives the answer.
        with suppress(*errors.OUTAGES):
            return _begin(request)
        return None

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if (sending := sending_of(request)) and not sending.is_repeat:
            row = Submission.objects.filter(pk=sending.browser, form=sending.form)
            with suppress(*errors.OUTAGES):
                is_done = response.status_code == 302 and not hasattr(request, "is_refused")
                if is_done or hasattr(response, "is_shown_again"):
                    cookies = [cookie.OutputString() for cookie in response.cookies.values()]
                    row.update(reply={"to": response.get("Location"), "cookies": cookies})
                else:
                    # A refused form has done nothing, and may be tried again.
                    row.delete()
        return response


def _is_form_of_a_page(request: HttpRequest, view: View) -> bool:
    if request.method != "POST" or errors.is_for_api(request) or hasattr(view, "is_safe_to_repeat"):
        return False
    has_token = len(request.POST.get("csrfmiddlewaretoken", "")) == CSRF_TOKEN_LENGTH
    return has_token and settings.CSRF_COOKIE_NAME in request.COOKIES


def _begin(request: HttpRequest) -> HttpResponse | None:
    """None if the view should run. A repeat waits for the first request, and gets its reply."""
    files = [(name, file.name, _checksum(file)) for name, sent in request.FILES.lists() for file in sent]
    content = ascii((request.get_full_path(), sorted(request.POST.lists()), files))
    browser, form = digest(request.COOKIES[settings.CSRF_COOKIE_NAME]), _signed("form", content)

    def note(sent_at: datetime, *, is_repeat: bool) -> None:
        secret = _signed("secret", f"{sent_at.timestamp()} {content}")
        request.sending = Sending(browser, form, secret, is_repeat)  # type: ignore[attr-defined]

    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        now = timezone.now()
        same = Q(form=form, sent_at__gt=now - Submission.LIFETIME) & ~Q(reply__isnull=True, sent_at__lt=now - ABANDONED)
        first = Submission.objects.filter(same, pk=browser).first()
        if first is None and _claim(browser, same, {"form": form, "sent_at": now}):
            note(now, is_repeat=False)
            return None
        if first and first.reply:
            note(first.sent_at, is_repeat=True)
            return _replayed(first.reply) if first.reply["to"] else None
        time.sleep(PAUSE_SECONDS)
    reason = _("This is still being saved. Look again in a moment.")
    return render(request, "unavailable.html", {"reason": reason}, status=503)


def _checksum(file: "File[bytes]") -> str:
    checksum = hashlib.sha256()
    for chunk in file.chunks():
        checksum.update(chunk)
    file.seek(0)
    return checksum.hexdigest()


def _claim(browser: str, same: Q, fields: dict[str, Any]) -> bool:
    """Whether this request is the first to store this form as the browser's latest."""
    replaced = Submission.objects.filter(pk=browser).exclude(same).update(reply=None, **fields)
    return bool(replaced) or Submission.objects.get_or_create(pk=browser, defaults=fields)[1]


def _replayed(reply: Json) -> HttpResponse:
    # With the cookies, since a browser drops the first reply when the second tap comes before it.
    response = HttpResponseRedirect(reply["to"])
    for cookie in reply["cookies"]:
        response.cookies.load(cookie)
    return response


def _signed(purpose: str, content: str) -> str:
    return salted_hmac(f"repeats.{purpose}", content, algorithm="sha256").hexdigest()
