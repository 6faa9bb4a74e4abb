from typing import Any

from django.db.models import QuerySet
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers, status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from tracker import access
from tracker.actions.house_rules import delete_house_rules, save_house_rules
from tracker.api.parsing import read_body
from tracker.models.groups import Role
from tracker.models.house_rules import HouseRules


class HouseRulesSerializer(serializers.Serializer[HouseRules]):
    id = serializers.CharField(read_only=True)
    name = serializers.CharField(max_length=60)
    variant = serializers.CharField()
    preset = serializers.CharField(default="classic")
    rules = serializers.DictField(default=dict, help_text="Send the changes from the preset; every option comes back.")
    created_at = serializers.DateTimeField(read_only=True)


def _saved(house: HouseRules, request: Request) -> Any:
    return HouseRulesSerializer(save_house_rules(house, **read_body(HouseRulesSerializer, request))).data


class AllHouseRules(generics.ListAPIView[HouseRules]):
    """The group's named house rules. To play under one, copy its `variant`, `preset` and `rules` into a match."""

    serializer_class = HouseRulesSerializer
    queryset = HouseRules.objects.none()

    def get_queryset(self) -> QuerySet[HouseRules]:
        return access.group(self.request.user, self.kwargs["group_id"]).house_rules.all()

    @extend_schema(responses={201: HouseRulesSerializer})
    def post(self, request: Request, group_id: str) -> Response:
        group = access.group(request.user, group_id, Role.MEMBER)
        return Response(_saved(HouseRules(group=group), request), status.HTTP_201_CREATED)


class OneHouseRules(APIView):
    serializer_class = HouseRulesSerializer

    def get(self, request: Request, house_rules_id: str) -> Response:
        return Response(HouseRulesSerializer(access.find(HouseRules.objects.all(), request.user, house_rules_id)).data)

    def put(self, request: Request, house_rules_id: str) -> Response:
        """Matches keep the rules that they were played under."""
        house = access.find(HouseRules.objects.all(), request.user, house_rules_id, Role.MEMBER)
        return Response(_saved(house, request))

    def delete(self, request: Request, house_rules_id: str) -> Response:
        delete_house_rules(access.find(HouseRules.objects.all(), request.user, house_rules_id, Role.MEMBER))
        return Response(status=status.HTTP_204_NO_CONTENT)


urlpatterns = [
    path("groups/<slug:group_id>/house-rules/", AllHouseRules.as_view(), name="house-rules"),
    path("house-rules/<slug:house_rules_id>/", OneHouseRules.as_view(), name="one-house-rules"),
]
