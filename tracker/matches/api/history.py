"""A match's history, and going back in it."""

from typing import Any

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from tracker.api.authentication import caller
from tracker.api.parsing import read_fields
from tracker.common import access
from tracker.matches import actions
from tracker.matches.api.serializers import MatchSerializer, VersionSerializer, read_version, reply_with
from tracker.matches.history_text import described_versions
from tracker.matches.scored import scored
from tracker.matches.undoing import undo_saved_change
from tracker.models.groups import Role

VERSIONS_A_PAGE = 50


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
        versions = described_versions(
            current, below=read_fields(BelowSerializer, request.query_params).get("below"), most=VERSIONS_A_PAGE
        )
        newest, oldest = versions[0].version, versions[-1].version

        def page(below: int) -> str:
            return replace_query_param(request.build_absolute_uri(), "below", below)

        older = page(oldest) if oldest > 1 else None
        # Looked up, since versions leap after a backup is restored.
        later = current.match.changes.filter(version__gt=newest).order_by("version").values_list("version", flat=True)
        newer = next((page(version + 1) for version in list(later[:VERSIONS_A_PAGE])[-1:]), None)
        return Response(HistorySerializer({"next": older, "previous": newer, "results": versions}).data)


class Restore(APIView):
    @extend_schema(request=VersionSerializer, responses=MatchSerializer)
    def post(self, request: Request, match_id: str, number: int) -> Response:
        """Makes version `number` the newest. Nothing leaves the history."""
        match = access.match(request.user, match_id, Role.MEMBER, or_deleted=True)
        return reply_with(actions.restore(match, caller(request), number, version=read_version(request.data)))


class Undo(APIView):
    @extend_schema(request=VersionSerializer, responses=MatchSerializer)
    def post(self, request: Request, match_id: str) -> Response:
        match = access.match(request.user, match_id, Role.MEMBER)
        return reply_with(undo_saved_change(match, caller(request), version=read_version(request.data)))


urlpatterns = [
    path("matches/<slug:match_id>/history/", History.as_view(), name="history"),
    path("matches/<slug:match_id>/history/<int:number>/restore/", Restore.as_view(), name="restore-version"),
    path("matches/<slug:match_id>/undo/", Undo.as_view(), name="undo"),
]
