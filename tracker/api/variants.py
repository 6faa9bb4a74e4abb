"""The rules as a service: what the games are, a sheet for a document, a verdict for a question. No login."""

from typing import Any

from django.urls import path
from django.utils.translation import gettext
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

import scoring
from scoring.game import Game
from scoring.games import GAMES
from scoring.match import Document, Question
from scoring.options import Option
from tracker.api.sheets import Shape, SheetSerializer, VerdictSerializer

A_MATCH = {
    "variant": "zhol",
    "players": ["Arta", "Dren"],
    "rounds": [{"entries": [{"player": "Arta", "outcome": "hunt"}, {"player": "Dren", "hand": "KS 7H JK"}]}],
}
A_QUESTION = {"variant": "rummikub", "question": "opening", "cards": "K3 K4 K5 | R6 B6 Y6"}


class VariantSerializer(Shape):
    name = serializers.CharField()
    title = serializers.CharField()
    description = serializers.CharField()
    min_players = serializers.IntegerField()
    max_players = serializers.IntegerField()
    presets = serializers.ListField(child=serializers.DictField(), help_text="`name`, `title`, `help`, `rules`.")
    options = serializers.ListField(
        child=serializers.DictField(), help_text="`name`, `title`, `help`, `kind`, `nullable`, `bounds`, `choices`."
    )
    outcomes = serializers.ListField(child=serializers.DictField(), help_text="`name`, `title`, `goes_out`, `takes`.")
    questions = serializers.ListField(child=serializers.DictField(), help_text="`name`, `title`, `example`.")


class VariantListSerializer(Shape):
    next = serializers.CharField(allow_null=True)
    previous = serializers.CharField(allow_null=True)
    results = VariantSerializer(many=True)


def _named(name: str, title: str, **more: object) -> dict[str, Any]:
    return {"name": name, "title": gettext(title), **more}


def _option(option: Option) -> dict[str, Any]:
    return _named(
        option.name,
        option.label,
        help=gettext(option.help),
        kind=option.kind,
        nullable=option.nullable,
        bounds=option.bounds,
        choices=[_named(*choice) for choice in option.choices],
    )


def _variant(game: Game) -> dict[str, Any]:
    return _named(
        game.name,
        game.title,
        description=gettext(game.blurb),
        min_players=game.min_players,
        max_players=game.max_players,
        presets=[
            _named(name, preset.title, help=gettext(preset.help), rules=game.rules(name).as_dict())
            for name, preset in game.presets.items()
        ],
        options=[_option(option) for option in game.options],
        outcomes=[
            _named(name, outcome.label, goes_out=outcome.goes_out, takes=outcome.takes)
            for name, outcome in game.outcomes.items()
        ],
        questions=[_named(topic.name, topic.label, example=topic.example) for topic in game.questions],
    )


class Open(APIView):
    authentication_classes = ()
    permission_classes = ()


class Variants(Open):
    @extend_schema(operation_id="variants_list", responses=VariantListSerializer)
    def get(self, request: Request) -> Response:
        """The games, with their presets, options, outcomes and questions."""
        return Response({"next": None, "previous": None, "results": [_variant(game) for game in GAMES.values()]})


class Score(Open):
    @extend_schema(
        request=Document, responses=SheetSerializer, examples=[OpenApiExample("A hunt", A_MATCH, request_only=True)]
    )
    def post(self, request: Request) -> Response:
        """Scores a match document. Nothing is stored."""
        return Response(scoring.score(request.data).as_dict(gettext))


class Referee(Open):
    @extend_schema(
        request=Question,
        responses=VerdictSerializer,
        examples=[OpenApiExample("An opening", A_QUESTION, request_only=True)],
    )
    def post(self, request: Request) -> Response:
        """Answers a question about tiles or cards. A wrong meld is a verdict, not an error."""
        return Response(scoring.referee(request.data).as_dict(gettext))


urlpatterns = [
    path("variants/", Variants.as_view(), name="variants"),
    path("score/", Score.as_view(), name="score"),
    path("referee/", Referee.as_view(), name="referee"),
]
