from typing import Any

from django.db.models import F, QuerySet
from django.urls import path
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import generics, serializers, status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from tracker import access
from tracker.actions.groups import change_group, create_group, delete_group
from tracker.api.authentication import caller
from tracker.api.parsing import read_body
from tracker.models.groups import Group, Role


class GroupSerializer(serializers.Serializer[Group]):
    id = serializers.CharField(read_only=True)
    name = serializers.CharField(max_length=60)
    timezone = serializers.CharField(required=False, help_text="An IANA name such as Asia/Kolkata. UTC unless given.")
    plays_for_stakes = serializers.BooleanField(required=False)
    is_sample = serializers.BooleanField(read_only=True)
    role = serializers.ChoiceField(Role.choices, read_only=True, help_text="The caller's role.")
    created_at = serializers.DateTimeField(read_only=True)


class Groups(generics.ListCreateAPIView[Group]):
    """The caller's groups. Whoever makes a group owns it."""

    serializer_class = GroupSerializer
    queryset = Group.objects.none()

    def get_queryset(self) -> QuerySet[Group]:
        theirs = Group.objects.filter(memberships__user=caller(self.request))
        return theirs.annotate(role=F("memberships__role"))  # type: ignore[no-redef]

    def create(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        group = create_group(caller(request), **read_body(GroupSerializer, request))
        return Response(GroupSerializer(group).data, status.HTTP_201_CREATED)


class OneGroup(APIView):
    serializer_class = GroupSerializer

    def get(self, request: Request, group_id: str) -> Response:
        return Response(GroupSerializer(access.group(request.user, group_id)).data)

    def patch(self, request: Request, group_id: str) -> Response:
        """For owners. A new time zone moves each match to the day it was there."""
        group = access.group(request.user, group_id, Role.OWNER)
        changes = read_body(GroupSerializer, request, partial=True)
        return Response(GroupSerializer(change_group(group, **changes)).data)

    @extend_schema(parameters=[OpenApiParameter("name", required=True, description="The group's name, to confirm.")])
    def delete(self, request: Request, group_id: str) -> Response:
        """For owners. Deletes the group with all its matches, for good."""
        delete_group(access.group(request.user, group_id, Role.OWNER), request.query_params.get("name", ""))
        return Response(status=status.HTTP_204_NO_CONTENT)


urlpatterns = [
    path("groups/", Groups.as_view(), name="groups"),
    path("groups/<slug:group_id>/", OneGroup.as_view(), name="group"),
]
