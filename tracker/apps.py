import gc

from django.apps import AppConfig

# Python looks for cycles every 700 objects, which takes a seventh of an import's or a rebuild's time and finds none.
OBJECTS_BETWEEN_COLLECTIONS = 20_000


class TrackerConfig(AppConfig):
    name = "tracker"

    def ready(self) -> None:
        gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
