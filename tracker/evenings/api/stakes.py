"""Stakes, splits and settling up."""

from typing import Any

from django.urls import path
from drf_spectacular.utils import OpenApiResponse, extend_schema, extend_schema_field
from rest_framework import serializers, status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scoring.match import Stakes
from scoring.reading import read
from tracker.api.authentication import caller
from tracker.api.paging import PageSerializer
from tracker.common import access
from tracker.evenings import queries, settling, stakes
from tracker.evenings.queries import Evening
from tracker.evenings.settling import CurrencyAccount, Settling
from tracker.evenings.stakes import AgreedSplit, Ticked, splits
from tracker.matches.api.serializers import MatchSerializer
from tracker.matches.scored import scored
from tracker.models.evenings import Payment
from tracker.models.groups import Role
from tracker.models.matches import Match

STAKES_OFF = {409: OpenApiResponse({"$ref": "#/components/schemas/Errors"}, "The group does not play for stakes.")}


class NetBalanceSerializer(serializers.Serializer[Any]):
    player = serializers.CharField()
    amount = serializers.IntegerField()


class DueTransferSerializer(serializers.Serializer[Any]):
    to = serializers.CharField(source="payee.name")
    amount = serializers.IntegerField(help_text="In the currency's smallest unit.")
    currency = serializers.CharField()

    def get_fields(self) -> dict[str, Any]:
        # `from` is a keyword, so it cannot be declared above.
        return {"from": serializers.CharField(source="payer.name"), **super().get_fields()}


class PaidTransferSerializer(DueTransferSerializer):
    id = serializers.CharField()
    paid_at = serializers.DateTimeField()


class CurrencyAccountSerializer(serializers.Serializer[Any]):
    currency = serializers.CharField()
    balances = serializers.SerializerMethodField(
        help_text="What each won or lost, before any payment. They add up to zero."
    )
    due = serializers.SerializerMethodField()
    paid = PaidTransferSerializer(many=True)

    @extend_schema_field(NetBalanceSerializer(many=True))
    def get_balances(self, account: CurrencyAccount) -> Any:
        return [{"player": player.name, "amount": amount} for player, amount in account.balances]

    @extend_schema_field(DueTransferSerializer(many=True))
    def get_due(self, account: CurrencyAccount) -> Any:
        transfers = [due._asdict() | {"currency": account.currency} for due in account.due]
        return DueTransferSerializer(transfers, many=True).data


class SettlingUpSerializer(serializers.Serializer[Settling]):
    accounts = CurrencyAccountSerializer(many=True, help_text="One for each currency.")
    warning = serializers.SerializerMethodField(help_text="Set when currencies are mixed.")
    running = serializers.BooleanField(
        help_text="A running match counts as if it ended now. An evening leaves such matches out."
    )
    netted_in_id = serializers.CharField(
        source="netted_in.pk", allow_null=True, help_text="For a match: its evening, once that is settled as a whole."
    )
    text = serializers.CharField()

    def get_warning(self, settling: Settling) -> str | None:
        return settling.mixed or None


class SplitPreviewSerializer(CurrencyAccountSerializer):
    split = serializers.CharField()
    version = serializers.IntegerField(help_text="Of the match. Send it along when the table agrees.")

    def to_representation(self, split: stakes.SplitPreview) -> dict[str, Any]:
        account = CurrencyAccountSerializer(split.account).data
        return {**account, "split": split.name, "version": self.context["version"]}


class SplitPageSerializer(PageSerializer):
    results = SplitPreviewSerializer(many=True)


class MatchStakes(APIView):
    @extend_schema(request=Stakes, responses=MatchSerializer)
    def put(self, request: Request, match_id: str) -> Response:
        """Changes the stakes alone, so it needs no `version`."""
        match = access.match(request.user, match_id, Role.MEMBER)
        stakes.require_stakes(match.group)
        return Response(MatchSerializer(stakes.set_stakes(match, caller(request), read(Stakes, request.data))).data)

    @extend_schema(responses={200: MatchSerializer})
    def delete(self, request: Request, match_id: str) -> Response:
        match = access.match(request.user, match_id, Role.MEMBER)
        return Response(MatchSerializer(stakes.set_stakes(match, caller(request), None)).data)


class Split(APIView):
    @extend_schema(responses={200: SplitPageSerializer, **STAKES_OFF})
    def get(self, request: Request, match_id: str) -> Response:
        """What each way of splitting a pool's pot would come to. Empty where there is no pot to split."""
        match = access.match(request.user, match_id)
        stakes.require_stakes(match.group)
        page = {"results": splits(scored(match))}
        return Response(SplitPageSerializer(page, context={"version": match.version}).data)

    @extend_schema(request=AgreedSplit, responses=MatchSerializer)
    def post(self, request: Request, match_id: str) -> Response:
        """Finishes the pool with its pot split."""
        match, agreed = access.match(request.user, match_id, Role.MEMBER), read(AgreedSplit, request.data)
        return Response(MatchSerializer(stakes.agree_split(match, caller(request), agreed.split, agreed.version)).data)


@extend_schema(responses={200: SettlingUpSerializer, **STAKES_OFF})
class MatchSettlement(APIView):
    def get(self, request: Request, match_id: str) -> Response:
        """Who pays whom, and who has paid."""
        match = access.match(request.user, match_id)
        stakes.require_stakes(match.group)
        return Response(SettlingUpSerializer(settling.of_match(scored(match))).data)


@extend_schema(responses={200: SettlingUpSerializer, **STAKES_OFF})
class EveningSettlement(APIView):
    def get(self, request: Request, evening_id: str) -> Response:
        """The evening's finished matches netted, less what was paid for any of them."""
        evening = queries.find(request.user, evening_id)
        stakes.require_stakes(evening.group)
        return Response(SettlingUpSerializer(settling.of_evening(evening)).data)


@extend_schema(request=Ticked, responses={201: PaidTransferSerializer})
class MatchPayments(APIView):
    def post(self, request: Request, match_id: str) -> Response:
        """Marks one of the `due` transfers as paid. Any other gives 409; a repeat changes nothing."""
        return _record_payment(request, access.match(request.user, match_id, Role.MEMBER))


@extend_schema(request=Ticked, responses={201: PaidTransferSerializer})
class EveningPayments(APIView):
    def post(self, request: Request, evening_id: str) -> Response:
        """As for a match. From the first one on, the evening's matches are no longer settled by themselves."""
        return _record_payment(request, queries.find(request.user, evening_id, Role.MEMBER))


def _record_payment(request: Request, owed_for: Match | Evening) -> Response:
    return Response(PaidTransferSerializer(stakes.tick_off(owed_for, request.data)).data, status.HTTP_201_CREATED)


class OnePayment(APIView):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, payment_id: str) -> Response:
        """Marks the transfer as unpaid again."""
        stakes.untick(access.find(Payment.objects.all(), request.user, payment_id, Role.MEMBER))
        return Response(status=status.HTTP_204_NO_CONTENT)


urlpatterns = [
    path("matches/<slug:match_id>/stakes/", MatchStakes.as_view(), name="stakes"),
    path("matches/<slug:match_id>/split/", Split.as_view(), name="split"),
    path("matches/<slug:match_id>/settlement/", MatchSettlement.as_view(), name="match-settlement"),
    path("matches/<slug:match_id>/payments/", MatchPayments.as_view(), name="match-payments"),
    path("evenings/<slug:evening_id>/settlement/", EveningSettlement.as_view(), name="evening-settlement"),
    path("evenings/<slug:evening_id>/payments/", EveningPayments.as_view(), name="evening-payments"),
    path("payments/<slug:payment_id>/", OnePayment.as_view(), name="payment"),
]
