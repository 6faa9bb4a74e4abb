"""The modules that have `urlpatterns`."""

from django.urls import URLResolver, include, path

PAGES = [
    # First, since most requests are their polls and routes are tried in order.
    "live.web.guest",
    "live.web.keeper",
    "live.web.one_phone",
    "accounts.web.site",
    "accounts.web.views",
    "announcements.web",
    "evenings.web.nights",
    "evenings.web.rooms",
    "evenings.web.stakes",
    "evenings.web.views",
    "files.web.views",
    "groups.web.members",
    "groups.web.players",
    "groups.web.views",
    "hosting.web",
    "matches.web.corrections",
    "matches.web.match_list",
    "matches.web.new_match",
    "matches.web.pad",
    "matches.web.paper_sheets",
    "matches.web.rounds",
    "matches.web.views",
    "rules.web.referee",
    "rules.web.views",
    "sharing.web",
    "stats.web.seasons",
    "stats.web.views",
    "web.views",
]
API = [
    "accounts.api",
    "announcements.api",
    "api.schema",
    "evenings.api.nights",
    "evenings.api.stakes",
    "evenings.api.views",
    "files.api",
    "groups.api.players",
    "groups.api.views",
    "hosting.api",
    "live.api",
    "matches.api.history",
    "matches.api.views",
    "rules.api",
    "sharing.api",
    "stats.api.seasons",
    "stats.api.views",
]


def _routes(modules: list[str]) -> list[URLResolver]:
    return [path("", include(f"tracker.{module}")) for module in modules]


urlpatterns = [path("api/v1/", include((_routes(API), "api"))), *_routes(PAGES)]
