from django.db.models import QuerySet
from django.urls import path
from rest_framework import generics, serializers, status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from tracker import access
from tracker.actions.members import change_role, remove_member
from tracker.api.authentication import caller
from tracker.api.parsing import read_body
from tracker.models.groups import Membership, Role
from tracker.queries.members import members, removable_by, with_players


class MemberSerializer(serializers.Serializer[Membership]):
    id = serializers.CharField(read_only=True)
    username = serializers.CharField(source="user.username", read_only=True)
    role = serializers.ChoiceField(Role.choices)
    player_id = serializers.CharField(read_only=True, allow_null=True, help_text="The player whom they have claimed.")
    created_at = serializers.DateTimeField(read_only=True)


class Members(generics.ListAPIView[Membership]):
    """The accounts that can see the group."""

    serializer_class = MemberSerializer
    queryset = Membership.objects.none()

    def get_queryset(self) -> QuerySet[Membership]:
        return members(access.group(self.request.user, self.kwargs["group_id"]))


class OneMember(APIView):
    serializer_class = MemberSerializer

    def patch(self, request: Request, member_id: str) -> Response:
        """For owners. Taking the role from the last owner gives 409."""
        membership = access.find(with_players(Membership.objects.all()), request.user, member_id, Role.OWNER)
        changes = read_body(MemberSerializer, request, partial=True)
        change_role(membership, Role(changes.get("role", membership.role)))
        return Response(MemberSerializer(membership).data)

    def delete(self, request: Request, member_id: str) -> Response:
        """Owners may remove anyone, and anyone may leave. The last owner gets 409."""
        remove_member(removable_by(caller(request), member_id))
        return Response(status=status.HTTP_204_NO_CONTENT)


urlpatterns = [
    path("groups/<slug:group_id>/members/", Members.as_view(), name="members"),
    path("members/<slug:member_id>/", OneMember.as_view(), name="member"),
]
