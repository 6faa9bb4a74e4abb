from django.urls import include, path

app_name = "api"
NOUNS = [
    "accounts",
    "charts",
    "evenings",
    "exports",
    "groups",
    "history",
    "house_rules",
    "imports",
    "invitations",
    "jobs",
    "links",
    "matches",
    "members",
    "nights",
    "players",
    "rounds",
    "schema",
    "seasons",
    "stakes",
    "stats",
    "table_guests",
    "tables",
    "variants",
]
urlpatterns = [path("", include(f"tracker.api.{noun}")) for noun in NOUNS]
