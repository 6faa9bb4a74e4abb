"""Choosing a language other than the browser's. A cookie remembers it."""

from django.urls import path
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST
from django.views.i18n import set_language

# A token would put a cookie on every shared page, to guard a choice that does no harm.
urlpatterns = [path("language/", csrf_exempt(require_POST(set_language)), name="language")]
