from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from tracker import access
from tracker.actions import rounds
from tracker.api.authentication import caller
from tracker.api.match_shapes import MatchSerializer, SavedRoundSerializer, VersionSerializer, read_version, shown
from tracker.models.groups import Role


class OneRound(APIView):
    @extend_schema(request=SavedRoundSerializer, responses=MatchSerializer)
    def put(self, request: Request, match_id: str, number: int) -> Response:
        """The next number appends. The same content again changes nothing; other content needs `version`."""
        match = access.match(request.user, match_id, Role.MEMBER)
        version = None if request.data.get("version") is None else read_version(request.data)
        round_ = {key: value for key, value in request.data.items() if key != "version"}
        return Response(shown(rounds.save(match, caller(request), number, round_, version=version)))

    @extend_schema(parameters=[VersionSerializer], responses={200: MatchSerializer})
    def delete(self, request: Request, match_id: str, number: int) -> Response:
        """Later rounds move up by one."""
        match = access.match(request.user, match_id, Role.MEMBER)
        version = read_version(request.query_params)
        return Response(shown(rounds.remove(match, caller(request), number, version=version)))


urlpatterns = [path("matches/<slug:match_id>/rounds/<int:number>/", OneRound.as_view(), name="round")]
