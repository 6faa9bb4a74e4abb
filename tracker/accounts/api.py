"""The caller's own account and record."""

from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from tracker.api.authentication import caller
from tracker.stats.own_record import GroupRecord, OwnRecord, own_record


class ClaimSerializer(serializers.Serializer[GroupRecord]):
    group_id = serializers.CharField(source="group.pk")
    player_id = serializers.CharField(source="player.pk", allow_null=True)
    matches = serializers.IntegerField(source="ranked.tally.matches", default=0)
    wins = serializers.IntegerField(source="ranked.tally.wins", default=0)


class OwnRecordSerializer(serializers.Serializer[OwnRecord]):
    username = serializers.SerializerMethodField()
    matches = serializers.IntegerField()
    wins = serializers.IntegerField()
    win_rate = serializers.FloatField(allow_null=True)
    groups = ClaimSerializer(many=True)

    def get_username(self, record: OwnRecord) -> str:
        return caller(self.context["request"]).username


class Me(APIView):
    serializer_class = OwnRecordSerializer

    def get(self, request: Request) -> Response:
        """The caller, and their record as the players whom they have claimed."""
        return Response(OwnRecordSerializer(own_record(caller(request)), context={"request": request}).data)


urlpatterns = [path("me/", Me.as_view(), name="me")]
