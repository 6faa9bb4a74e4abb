from dataclasses import asdict
from typing import Any

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from tracker import access
from tracker.actions import matches
from tracker.api.authentication import caller
from tracker.api.match_shapes import MatchSerializer, VersionSerializer, read_version, shown
from tracker.api.parsing import read_fields
from tracker.models.groups import Role
from tracker.queries.scored import scored
from tracker.queries.story import story

PAGE = 50


class StepSerializer(serializers.Serializer[Any]):
    what = serializers.CharField()
    before = serializers.CharField(allow_blank=True)
    after = serializers.CharField(allow_blank=True)


class ChangeSerializer(serializers.Serializer[Any]):
    version = serializers.IntegerField()
    made_at = serializers.DateTimeField()
    author = serializers.CharField(allow_null=True)
    steps = StepSerializer(many=True)


class HistorySerializer(serializers.Serializer[Any]):
    next = serializers.URLField(allow_null=True)
    previous = serializers.URLField(allow_null=True)
    results = ChangeSerializer(many=True)


class BelowSerializer(serializers.Serializer[Any]):
    below = serializers.IntegerField(required=False, min_value=2, help_text="Only the versions before this one.")


class History(APIView):
    @extend_schema(parameters=[BelowSerializer], responses=HistorySerializer)
    def get(self, request: Request, match_id: str) -> Response:
        """Who changed what, newest first."""
        current = scored(access.match(request.user, match_id, or_deleted=True))
        told = story(current, below=read_fields(BelowSerializer, request.query_params).get("below"), most=PAGE)
        newest, oldest = told[0].version, told[-1].version

        def page(below: int) -> str:
            return replace_query_param(request.build_absolute_uri(), "below", below)

        return Response(
            {
                "next": page(oldest) if oldest > 1 else None,
                "previous": page(newest + PAGE + 1) if newest < current.match.version else None,
                "results": [asdict(each) for each in told],
            }
        )


class Restore(APIView):
    @extend_schema(request=VersionSerializer, responses=MatchSerializer)
    def post(self, request: Request, match_id: str, number: int) -> Response:
        """Makes version `number` the newest. Nothing leaves the history."""
        match = access.match(request.user, match_id, Role.MEMBER, or_deleted=True)
        return Response(shown(matches.restore(match, caller(request), number, version=read_version(request.data))))


class Undo(APIView):
    @extend_schema(request=VersionSerializer, responses=MatchSerializer)
    def post(self, request: Request, match_id: str) -> Response:
        match = access.match(request.user, match_id, Role.MEMBER)
        return Response(shown(matches.undo(match, caller(request), version=read_version(request.data))))


class BringBack(APIView):
    @extend_schema(request=None, responses=MatchSerializer)
    def post(self, request: Request, match_id: str) -> Response:
        """Brings a deleted match back."""
        match = access.match(request.user, match_id, Role.MEMBER, or_deleted=True)
        return Response(shown(matches.bring_back(match, caller(request))))


urlpatterns = [
    path("matches/<slug:match_id>/history/", History.as_view(), name="history"),
    path("matches/<slug:match_id>/history/<int:number>/restore/", Restore.as_view(), name="restore-version"),
    path("matches/<slug:match_id>/undo/", Undo.as_view(), name="undo"),
    path("matches/<slug:match_id>/bring-back/", BringBack.as_view(), name="bring-back-match"),
]
