"""Each server process counts for itself, in memory, so that counting needs neither Redis nor a write."""

from typing import Any

from django.core.cache import caches
from rest_framework.request import Request
from rest_framework.throttling import AnonRateThrottle, UserRateThrottle


class Visitors(AnonRateThrottle):
    cache = caches["rates"]


class Users(UserRateThrottle):
    cache = caches["rates"]

    def get_cache_key(self, request: Request, view: Any) -> str | None:
        return super().get_cache_key(request, view) if request.user.is_authenticated else None
