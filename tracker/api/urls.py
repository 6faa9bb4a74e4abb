from django.urls import include, path

app_name = "api"
NOUNS = [
    "accounts",
    "evenings",
    "exports",
    "groups",
    "history",
    "house_rules",
    "imports",
    "jobs",
    "links",
    "matches",
    "members",
    "nights",
    "players",
    "schema",
    "rounds",
    "seasons",
    "stakes",
    "stats",
    "tables",
    "variants",
]
urlpatterns = [path("", include(f"tracker.api.{noun}")) for noun in NOUNS]
