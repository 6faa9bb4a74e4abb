from typing import Any

from django.db.models import QuerySet
from django.http import Http404
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers, status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from tracker import access
from tracker.actions.invitations import MOST_DAYS, MOST_USES, USUAL_DAYS, accept, invite, revoke_invitation
from tracker.api.authentication import caller, only_reads
from tracker.api.groups import GroupSerializer
from tracker.api.parsing import read_body
from tracker.models.groups import Role
from tracker.models.links import Invitation
from tracker.queries.addresses import address_for_others
from tracker.queries.secrets import invitation_for


class InvitationSerializer(serializers.Serializer[Invitation]):
    id = serializers.CharField(read_only=True)
    url = serializers.SerializerMethodField(help_text="Null for a read-only token.")
    role = serializers.ChoiceField(Role.choices, default=Role.MEMBER)
    days = serializers.IntegerField(min_value=1, max_value=MOST_DAYS, default=USUAL_DAYS, write_only=True)
    uses = serializers.IntegerField(min_value=1, max_value=MOST_USES, default=1, write_only=True)
    uses_left = serializers.IntegerField(read_only=True)
    expires_at = serializers.DateTimeField(read_only=True)

    def get_url(self, invitation: Invitation) -> str | None:
        request = self.context["request"]
        return None if only_reads(request) else address_for_others(request, invitation.get_absolute_url())


class Invitations(generics.ListCreateAPIView[Invitation]):
    """For owners: the invitations that still work."""

    serializer_class = InvitationSerializer
    queryset = Invitation.objects.none()

    def get_queryset(self) -> QuerySet[Invitation]:
        return Invitation.objects.live().filter(
            group=access.group(self.request.user, self.kwargs["group_id"], Role.OWNER)
        )

    def create(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        group = access.group(request.user, kwargs["group_id"], Role.OWNER)
        invitation = invite(group, caller(request), **read_body(InvitationSerializer, request))
        return Response(self.get_serializer(invitation).data, status.HTTP_201_CREATED)


class OneInvitation(APIView):
    serializer_class = InvitationSerializer

    def delete(self, request: Request, invitation_id: str) -> Response:
        """For owners: revokes it."""
        revoke_invitation(access.find(Invitation.objects.all(), request.user, invitation_id, Role.OWNER))
        return Response(status=status.HTTP_204_NO_CONTENT)


class Join(APIView):
    @extend_schema(request=None, responses=GroupSerializer)
    def post(self, request: Request, secret: str) -> Response:
        """Accepts an invitation. `secret` is the last part of its address."""
        invitation = invitation_for(secret)
        if invitation is None:
            raise Http404
        accept(invitation, caller(request))
        return Response(GroupSerializer(access.group(request.user, invitation.group_id)).data)


urlpatterns = [
    path("groups/<slug:group_id>/invitations/", Invitations.as_view(), name="invitations"),
    path("invitations/<slug:invitation_id>/", OneInvitation.as_view(), name="invitation"),
    path("join/<slug:secret>/", Join.as_view(), name="join"),
]
