"""A live table over the API."""

from typing import Any

from django.utils.translation import gettext
from rest_framework import serializers

from scoring import match as shapes
from tracker.api.match_shapes import passed_on
from tracker.api.sheets import SheetSerializer
from tracker.queries.documents import Json
from tracker.queries.open_round import OpenRound
from tracker.queries.table_seats import seats_at


class TableSeatSerializer(serializers.Serializer[Any]):
    player_id = serializers.CharField(allow_null=True, help_text="Null for a newcomer who is no player yet.")
    name = serializers.CharField()
    playing = serializers.BooleanField(help_text="In the open round.")
    guest_id = serializers.CharField(allow_null=True, help_text="The phone in this seat.")
    entry = passed_on(shapes.Entry, required=False, help_text="For the open round, once it is in.")
    by_scorekeeper = serializers.BooleanField(help_text="Then no guest can change the entry.")


class AskingSerializer(serializers.Serializer[Any]):
    guest_id = serializers.CharField()
    name = serializers.CharField()


class TableSerializer(serializers.Serializer[Any]):
    match_id = serializers.CharField(help_text="It changes with “Play again”.")
    pulse = serializers.IntegerField(help_text="Rises with every change.")
    round = serializers.IntegerField(help_text="The number of the open round.")
    seats = TableSeatSerializer(many=True)
    asking = AskingSerializer(many=True, help_text="Those who wait for the scorekeeper to let them in.")
    misfit = serializers.CharField(allow_null=True, help_text="Why the entries so far cannot be one round.")
    sheet = SheetSerializer()


class KeptTableSerializer(TableSerializer):
    url = serializers.CharField(allow_null=True, help_text="The table's link. Null for a caller who may only read.")


class GuestTableSerializer(TableSerializer):
    guest_id = serializers.CharField(allow_null=True, help_text="The caller, once seated or asking.")


class SeatWishSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(help_text="That of a free seat takes it; a new one asks the scorekeeper.")


class OwnEntrySerializer(serializers.Serializer[Any]):
    entry = serializers.DictField(help_text='An entry of a round, such as `{"points": 12}`. It needs no `player`.')
    wild = serializers.CharField(default="", allow_blank=True, max_length=60)


class PartSerializer(serializers.Serializer[Any]):
    entries = serializers.ListField(child=passed_on(shapes.Entry), help_text="Of any of the players.")
    wild = serializers.CharField(required=False)
    joins = serializers.ListField(child=serializers.CharField(), required=False)
    leaves = serializers.ListField(child=serializers.CharField(), required=False)


def shown(now: OpenRound) -> Json:
    """Stakes are left out: the holder of a table's link does not see who pays whom."""
    entries, sheet = now.entries, now.current.sheet.as_dict(gettext)
    seats = [
        {
            "player_id": seat.player.pk if seat.player in now.known else None,
            "name": seat.player.name,
            "playing": seat.playing,
            "guest_id": seat.guest and seat.guest.pk,
            "by_scorekeeper": bool(seat.draft and seat.draft.by_scorekeeper),
        }
        | ({"entry": entries[seat.player.name]} if seat.draft else {})
        for seat in seats_at(now)
    ]
    return {
        "match_id": now.table.match_id,
        "pulse": now.table.pulse,
        "round": now.number,
        "seats": seats,
        "asking": [{"guest_id": guest.pk, "name": guest.asks_as} for guest in now.asking],
        "misfit": now.outlook.misfit or None,
        "sheet": {key: value for key, value in sheet.items() if key != "settlement"},
    }
