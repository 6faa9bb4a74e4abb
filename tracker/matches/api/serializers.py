"""A match as the API takes and gives it."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime
from typing import Any

from django.utils.translation import gettext_lazy
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers, status
from rest_framework.response import Response

from scoring.match import Document, ResultRow, Round, Stakes
from tracker.api.parsing import read_fields
from tracker.api.serializers import SchemaField, SheetSerializer, component
from tracker.common import Json
from tracker.matches.scored import Scored
from tracker.models.matches import NOTE_LENGTH


@extend_schema_field({"type": "string", "anyOf": [{"format": "date"}, {"format": "date-time"}]})
class MomentField(serializers.Field[date, Any, str, Any]):
    default_error_messages = {"invalid": gettext_lazy("Write a date such as 2025-03-14, or a date and a time.")}

    def to_internal_value(self, data: Any) -> date:
        for read in (date.fromisoformat, datetime.fromisoformat):
            with suppress(TypeError, ValueError):
                return read(data)
        raise serializers.ValidationError(self.error_messages["invalid"], "invalid")

    def to_representation(self, value: date) -> str:
        return value.isoformat()


class DetailsSerializer(serializers.Serializer[Any]):
    played_at = MomentField(required=False, allow_null=True, help_text="Today's date is now; another, its noon.")
    note = serializers.CharField(source="match.note", required=False, allow_blank=True, max_length=NOTE_LENGTH)
    rules_name = serializers.CharField(source="match.rules_name", required=False, allow_blank=True, max_length=60)
    in_statistics = serializers.BooleanField(source="match.in_statistics", required=False)
    create_players = serializers.BooleanField(default=True, write_only=True, source="may_add_players")


# The fields of the document are declared for the schema and the reply. `scoring` checks them, with its own codes.
class NewMatchSerializer(DetailsSerializer):
    variant = serializers.CharField()
    preset = serializers.CharField(required=False)
    rules = serializers.DictField(required=False, help_text="The changes from the preset.")
    players = serializers.ListField(child=serializers.CharField())
    rounds = serializers.ListField(child=SchemaField(component(Round)), required=False)
    result = serializers.ListField(child=SchemaField(component(ResultRow)), required=False)
    finished = serializers.BooleanField(required=False, help_text="Ended by hand.")
    stakes = SchemaField({"anyOf": [component(Stakes), {"type": "null"}]}, required=False)


class VersionSerializer(serializers.Serializer[Any]):
    version = serializers.IntegerField(
        source="match.version", min_value=0, help_text="The version of the match that the caller has seen."
    )


class MatchSerializer(NewMatchSerializer, VersionSerializer):
    id = serializers.CharField(source="match.pk", read_only=True)
    group_id = serializers.CharField(source="match.group_id", read_only=True)
    player_ids = serializers.ListField(source="scored.player_ids", child=serializers.CharField(), read_only=True)
    played_on = serializers.DateField(source="match.played_on", read_only=True)
    updated_at = serializers.DateTimeField(source="match.updated_at", read_only=True)
    finished_at = serializers.DateTimeField(
        source="match.finished_at",
        read_only=True,
        allow_null=True,
        help_text="When it was last finished on this site. Null while it runs, and if it was imported as finished.",
    )
    deleted = serializers.BooleanField(source="match.deleted", read_only=True)
    opened_with = serializers.IntegerField(source="match.opened_with", read_only=True, allow_null=True)
    sheet = SheetSerializer(source="scored.sheet", read_only=True)

    def to_representation(self, scored: Scored) -> dict[str, Any]:
        match = scored.match
        played_at = match.played_at.astimezone(match.group.zone)
        return super().to_representation({"scored": scored, "match": match, "played_at": played_at, **scored.as_json()})


class ListedMatchSerializer(MatchSerializer):
    """`updated_since` also lists the matches of an import that was undone, as deleted."""

    def to_representation(self, scored: Scored) -> dict[str, Any]:
        batch = scored.match.batch
        return super().to_representation(scored) | ({"deleted": True} if batch and not batch.published else {})


# One for all replies, since setting up its fields would take an eighth of a save.
_MATCH = MatchSerializer()
BESIDE_THE_DOCUMENT = _MATCH.fields.keys() - Document.model_fields.keys()


def read_match(body: Mapping[str, Any]) -> tuple[Json, dict[str, Any]]:
    """Splits a body into the document and the details. Unknown keys stay in the document, for `scoring` to refuse."""
    details = read_fields(DetailsSerializer, body)
    details |= details.pop("match", {})
    return {key: value for key, value in body.items() if key not in BESIDE_THE_DOCUMENT}, details


def read_version(given: Any) -> int:
    return int(read_fields(VersionSerializer, given)["match"]["version"])


def reply_with(current: Scored, code: int = status.HTTP_200_OK) -> Response:
    return Response(_MATCH.to_representation(current), code)
