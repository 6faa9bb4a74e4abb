from typing import Annotated, Literal

from django.urls import path
from drf_spectacular.utils import OpenApiResponse, extend_schema
from pydantic import Field
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scoring.match import Stakes
from scoring.reading import Strict, read
from tracker import access
from tracker.actions import stakes
from tracker.actions.stakes import Ticked
from tracker.api.authentication import caller
from tracker.api.figures import Page, reply
from tracker.api.figures.settling import CurrencyAccount, PaidTransfer, SettlingUp, SplitPreview
from tracker.api.match_shapes import MatchSerializer, shown
from tracker.models.evenings import Payment
from tracker.models.groups import Role
from tracker.models.matches import Match
from tracker.queries import evenings, settling
from tracker.queries.evenings import Evening
from tracker.queries.scored import scored
from tracker.queries.stakes import splits

STAKES_OFF = {409: OpenApiResponse({"$ref": "#/components/schemas/Errors"}, "The group does not play for stakes.")}


class MatchStakes(APIView):
    @extend_schema(request=Stakes, responses=MatchSerializer)
    def put(self, request: Request, match_id: str) -> Response:
        """Changes the stakes alone, so it needs no `version`."""
        match = access.match(request.user, match_id, Role.MEMBER)
        return Response(shown(stakes.set_stakes(match, caller(request), request.data)))

    @extend_schema(responses={200: MatchSerializer})
    def delete(self, request: Request, match_id: str) -> Response:
        match = access.match(request.user, match_id, Role.MEMBER)
        return Response(shown(stakes.set_stakes(match, caller(request), None)))


class SplitPage(Page[SplitPreview]):
    pass


class AgreedSplit(Strict):
    split: Literal["equal", "drops"]
    version: Annotated[int, Field(strict=True, ge=0)] | None = Field(None, description="That of the preview.")


class Split(APIView):
    @extend_schema(responses={200: SplitPage, **STAKES_OFF})
    def get(self, request: Request, match_id: str) -> Response:
        """What each way of splitting a pool's pot would come to. Empty where there is no pot to split."""
        match = access.match(request.user, match_id)
        stakes.require_stakes(match.group)
        previews = [
            SplitPreview(split=split.name, version=match.version, **dict(CurrencyAccount.of(split.account)))
            for split in splits(scored(match))
        ]
        return reply(SplitPage(results=previews))

    @extend_schema(request=AgreedSplit, responses=MatchSerializer)
    def post(self, request: Request, match_id: str) -> Response:
        """Finishes the pool with its pot split."""
        match, agreed = access.match(request.user, match_id, Role.MEMBER), read(AgreedSplit, request.data)
        return Response(shown(stakes.agree_split(match, caller(request), agreed.split, agreed.version)))


@extend_schema(responses={200: SettlingUp, **STAKES_OFF})
class MatchSettlement(APIView):
    def get(self, request: Request, match_id: str) -> Response:
        """Who pays whom, and who has paid."""
        match = access.match(request.user, match_id)
        stakes.require_stakes(match.group)
        return reply(SettlingUp.of(settling.of_match(scored(match))))


@extend_schema(responses={200: SettlingUp, **STAKES_OFF})
class EveningSettlement(APIView):
    def get(self, request: Request, evening_id: str) -> Response:
        """The evening's finished matches netted, less what was paid for any of them."""
        evening = evenings.find(request.user, evening_id)
        stakes.require_stakes(evening.group)
        return reply(SettlingUp.of(settling.of_evening(evening)))


@extend_schema(request=Ticked, responses={201: PaidTransfer})
class MatchPayments(APIView):
    def post(self, request: Request, match_id: str) -> Response:
        """Ticks off one of the transfers that are `due`. Any other gives 409; a repeat changes nothing."""
        return _ticked(request, access.match(request.user, match_id, Role.MEMBER))


@extend_schema(request=Ticked, responses={201: PaidTransfer})
class EveningPayments(APIView):
    def post(self, request: Request, evening_id: str) -> Response:
        """As for a match. From the first one on, the evening's matches are no longer settled by themselves."""
        return _ticked(request, evenings.find(request.user, evening_id, Role.MEMBER))


def _ticked(request: Request, owed_for: Match | Evening) -> Response:
    return reply(PaidTransfer.of(stakes.tick_off(owed_for, request.data)), status.HTTP_201_CREATED)


class OnePayment(APIView):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, payment_id: str) -> Response:
        """Takes the tick back."""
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
