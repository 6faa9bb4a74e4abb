"""The shapes of a score sheet and a verdict, for OpenAPI. The answers themselves come from `scoring`."""

from typing import Any

from rest_framework import serializers

Shape = serializers.Serializer[Any]


class MeldSerializer(Shape):
    cards = serializers.ListField(child=serializers.CharField())
    kind = serializers.CharField(help_text="`run`, `pure_run`, `set` or `none`.")
    fault = serializers.CharField(required=False, help_text="What is wrong with this group.")


class AdjustmentSerializer(Shape):
    code = serializers.CharField(help_text="`start`, `late_arrival`, `rejoin`, `house`, or a game's own.")
    amount = serializers.IntegerField()
    why = serializers.CharField()


class SheetLineSerializer(Shape):
    player = serializers.CharField()
    outcome = serializers.CharField()
    score = serializers.IntegerField()
    total = serializers.IntegerField()
    why = serializers.CharField()
    adjustments = AdjustmentSerializer(many=True)
    won = serializers.BooleanField()
    melds = MeldSerializer(many=True, required=False, help_text="The arrangement of an Indian hand.")


class SheetRoundSerializer(Shape):
    number = serializers.IntegerField()
    lines = SheetLineSerializer(many=True)


class SheetStandingSerializer(Shape):
    player = serializers.CharField()
    total = serializers.IntegerField(allow_null=True)
    place = serializers.IntegerField()
    rounds_won = serializers.IntegerField()
    state = serializers.CharField(help_text="`in`, `out` of a pool, or `left`.")
    adjustments = AdjustmentSerializer(many=True)


class BalanceSerializer(Shape):
    player = serializers.CharField()
    amount = serializers.IntegerField()


class TransferSerializer(Shape):
    def get_fields(self) -> dict[str, Any]:
        return {"from": serializers.CharField(), "to": serializers.CharField(), "amount": serializers.IntegerField()}


class SettlementSerializer(Shape):
    currency = serializers.CharField()
    balances = BalanceSerializer(many=True)
    transfers = TransferSerializer(many=True)


class SheetSerializer(Shape):
    variant = serializers.CharField()
    preset = serializers.CharField()
    rules = serializers.DictField(help_text="Every option.")
    lowest_wins = serializers.BooleanField()
    finished = serializers.BooleanField()
    rounds = SheetRoundSerializer(many=True)
    standings = SheetStandingSerializer(many=True)
    settlement = SettlementSerializer(required=False)


class BestVerdictSerializer(Shape):
    valid = serializers.BooleanField()
    why = serializers.CharField()
    melds = MeldSerializer(many=True)
    points = serializers.IntegerField(required=False)


class VerdictSerializer(BestVerdictSerializer):
    needed = serializers.IntegerField(required=False, help_text="What an opening must be worth.")
    best = BestVerdictSerializer(required=False, help_text="For a `show`: the `hand` verdict for the same cards.")
