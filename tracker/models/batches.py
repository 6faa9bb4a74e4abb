from typing import TypeVar

from django.db import models
from django.utils import timezone

from tracker.models.groups import Group
from tracker.models.ids import Public

Row = TypeVar("Row", bound=models.Model)


class Batch(Public):
    """One import. Its matches and new players are hidden until it is published, and again once it is undone."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="batches")
    published = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.id


class Published(models.Manager[Row]):
    """Leaves out the rows of imports that are under way or undone."""

    def get_queryset(self) -> models.QuerySet[Row]:
        return super().get_queryset().filter(models.Q(batch=None) | models.Q(batch__published=True))
