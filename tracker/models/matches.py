"""Matches, with their seats and rounds."""

from typing import ClassVar

from django.db import models
from django.urls import reverse
from django.utils import timezone

from tracker.models.batches import Batch, Published
from tracker.models.groups import Group
from tracker.models.ids import Public
from tracker.models.players import Player
from tracker.models.users import User

NOTE_LENGTH = 2000
OLDEST_FIRST = ("played_at", "entered_at", "id")
NEWEST_FIRST = tuple(f"-{field}" for field in OLDEST_FIRST)
# What `Match.objects` asks of a row, for plain SQL.
SHOWN_MATCH = "(batch_id IS NULL OR batch_id IN (SELECT id FROM tracker_batch WHERE published))"


class Match(Public):
    group = models.ForeignKey(Group, models.CASCADE, related_name="matches", db_index=False)

    variant = models.CharField(max_length=40)
    preset = models.CharField(max_length=40)
    # Every option, so that changing a house rule never rewrites an old result.
    rules = models.JSONField()
    rules_name = models.CharField(max_length=60, blank=True)
    # Only for a match recorded as just its result. The rows give seat numbers for players.
    result = models.JSONField(null=True, blank=True)
    stakes = models.JSONField(null=True, blank=True)
    ended_by_hand = models.BooleanField(default=False)
    played_at = models.DateTimeField()
    note = models.TextField(blank=True)
    in_statistics = models.BooleanField(default=True)
    deleted = models.BooleanField(default=False)

    # Of the round being played, and no part of a version: the highest opening so far, and who came or went before it.
    opened_with = models.PositiveIntegerField(null=True, blank=True)
    joins = models.JSONField(default=list, blank=True)
    leaves = models.JSONField(default=list, blank=True)
    # What those three held before each change to them, for Undo.
    earlier_notes = models.JSONField(default=list, blank=True)
    # The round after which to finish, while a live table waits for its phones.
    last_round = models.PositiveSmallIntegerField(null=True, blank=True)

    version = models.PositiveIntegerField(default=1)
    # Set by a restore. Later versions start here, past those that clients may have seen since the backup.
    next_version = models.PositiveIntegerField(null=True, blank=True)
    batch = models.ForeignKey(Batch, models.RESTRICT, null=True, blank=True, related_name="matches")
    entered_by = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="+")
    entered_by_deleted = models.BooleanField(default=False)
    entered_at = models.DateTimeField(default=timezone.now)
    updated_at = models.DateTimeField(default=timezone.now)
    # When it was last finished on this site. A match that was imported as finished has none.
    finished_at = models.DateTimeField(null=True, blank=True)

    # Derived, so that lists need no scoring.
    played_on = models.DateField()
    title = models.CharField(max_length=60, blank=True)
    finished = models.BooleanField(default=False)
    round_count = models.PositiveSmallIntegerField(default=0)
    table_size = models.PositiveSmallIntegerField()

    objects: ClassVar[models.Manager["Match"]] = Published()
    with_hidden: ClassVar[models.Manager["Match"]] = models.Manager()

    class Meta:
        indexes = [
            models.Index(fields=["group", *OLDEST_FIRST], name="match_in_order"),
            models.Index(fields=["group", "updated_at"], name="match_by_update"),
            models.Index(fields=["group", "played_at"], condition=models.Q(finished=False), name="match_running"),
        ]

    def __str__(self) -> str:
        return f"{self.title or self.variant} on {self.played_on}"

    def get_absolute_url(self) -> str:
        return reverse("match", args=[self.pk])

    @property
    def is_planned(self) -> bool:
        """Whether it is not stored yet."""
        return self._state.adding

    @property
    def counts(self) -> bool:
        """Whether statistics take this match in."""
        return self.finished and self.in_statistics and not self.deleted


class Seat(models.Model):
    """A player's part in a match."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.RESTRICT, related_name="seats")

    # Derived.
    total = models.BigIntegerField(null=True, blank=True)
    place = models.PositiveSmallIntegerField()

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["match", "number"], name="one_player_per_seat"),
            models.UniqueConstraint(fields=["match", "player"], name="one_seat_per_player"),
        ]

    def __str__(self) -> str:
        return f"Seat {self.number}"


class Round(models.Model):
    match = models.ForeignKey(Match, models.CASCADE, related_name="rounds", db_index=False)
    number = models.PositiveSmallIntegerField()
    # The round as entered, with seat numbers where a document has names.
    content = models.JSONField()

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["match", "number"], name="one_round_per_number")]

    def __str__(self) -> str:
        return f"Round {self.number}"


class Receipt(models.Model):
    """Remembers a request that made a match, so that repeating it makes no second one."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="+", db_index=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    # Both are hashes, so a caller's key may be any text.
    key = models.CharField(max_length=64)
    digest = models.CharField(max_length=64)
    match = models.ForeignKey(Match, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["group", "user", "key"], name="one_match_per_key")]

    def __str__(self) -> str:
        return self.key
