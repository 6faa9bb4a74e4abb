"""Choosing a language other than the browser's. A cookie remembers it."""

from django.urls import path
from django.views.decorators.http import require_POST
from django.views.i18n import set_language

urlpatterns = [path("language/", require_POST(set_language), name="language")]
