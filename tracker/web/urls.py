from django.urls import include, path

NOUNS = [
    "accounts",
    "catch_up",
    "corrections",
    "evenings",
    "exports",
    "groups",
    "health",
    "history",
    "home",
    "house_rules",
    "imports",
    "jobs",
    "links",
    "matches",
    "members",
    "new_match",
    "players",
    "referee",
    "rounds",
    "rules",
    "seasons",
    "stakes",
    "stats",
    "tables",
]
urlpatterns = [path("", include(f"tracker.web.{noun}")) for noun in NOUNS]
