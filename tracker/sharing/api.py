"""Public links, and a match's text and card without one."""

from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponse
from django.urls import URLPattern, path, reverse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_view
from rest_framework import generics, serializers, status
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from tracker.api.authentication import caller
from tracker.api.parsing import read_body
from tracker.common import access
from tracker.common.addresses import address_for_others
from tracker.models.groups import Role
from tracker.models.links import Link
from tracker.sharing.kinds import KINDS, card_of, show, wanted_link
from tracker.sharing.links import links_of, revoke_link, share, stop_sharing
from tracker.sharing.subjects.content import png
from tracker.stats.selection import FILTERS


class LinkSerializer(serializers.Serializer[Link]):
    id = serializers.CharField(read_only=True)
    url = serializers.SerializerMethodField(help_text="The public page.")
    image_url = serializers.SerializerMethodField(help_text="Its card: a PNG of 1200×630.")
    kind = serializers.CharField(read_only=True, help_text=f"One of: {', '.join(KINDS)}.")
    subject = serializers.CharField(
        read_only=True, help_text="The id of what is shared; of the group, for a leaderboard."
    )
    query = serializers.CharField(read_only=True, help_text="The filter, as a query string.")
    with_stakes = serializers.BooleanField(default=False, help_text="Whether the page says who pays whom.")
    created_at = serializers.DateTimeField(read_only=True)

    def get_url(self, link: Link) -> str:
        return address_for_others(self.context["request"], link.get_absolute_url())

    def get_image_url(self, link: Link) -> str:
        return address_for_others(self.context["request"], reverse("shared-card", args=[link.secret]))


class SharedSerializer(LinkSerializer):
    text = serializers.SerializerMethodField(help_text="The result as plain text.")

    def get_text(self, link: Link) -> str:
        return show(link).text


class Share(APIView):
    kind = ""

    def post(self, request: Request, **ids: str) -> Response:
        """Gives a link that needs no login. Asking again gives the same one."""
        wanted = self._wanted(request, ids)
        wanted.with_stakes = read_body(SharedSerializer, request)["with_stakes"]
        link, new = share(wanted, caller(request))
        shared = SharedSerializer(link, context={"request": request})
        return Response(shared.data, status.HTTP_201_CREATED if new else status.HTTP_200_OK)

    def delete(self, request: Request, **ids: str) -> Response:
        """Revokes the link. Its page and its card stop working at once."""
        stop_sharing(self._wanted(request, ids))
        return Response(status=status.HTTP_204_NO_CONTENT)

    def _wanted(self, request: Request, ids: dict[str, str]) -> Link:
        return wanted_link(request.user, self.kind, ids, request.query_params, Role.MEMBER)


class Links(generics.ListAPIView[Link]):
    """The group's share links that have not been revoked."""

    serializer_class = LinkSerializer
    queryset = Link.objects.none()

    def get_queryset(self) -> QuerySet[Link]:
        return links_of(access.group(self.request.user, self.kwargs["group_id"]))


class OneLink(APIView):
    serializer_class = LinkSerializer

    def delete(self, request: Request, link_id: str) -> Response:
        """Revokes the link. Its page and its card stop working at once."""
        revoke_link(access.find(Link.objects.all(), request.user, link_id, Role.MEMBER))
        return Response(status=status.HTTP_204_NO_CONTENT)


class SummarySerializer(serializers.Serializer[Any]):
    text = serializers.CharField(help_text="The result in plain lines, without stakes.")


class Summary(APIView):
    serializer_class = SummarySerializer

    def get(self, request: Request, **ids: str) -> Response:
        """The match's result as text. It makes no link."""
        return Response(SummarySerializer(show(wanted_link(request.user, "match", ids, {}, Role.VIEWER))).data)


class AnyAccept(DefaultContentNegotiation):
    """Lets a caller ask for a picture, while an error is still JSON."""

    def select_renderer(self, request: Request, renderers: Any, format_suffix: str | None = None) -> Any:
        return renderers[0], renderers[0].media_type


class SummaryCard(APIView):
    content_negotiation_class = AnyAccept

    @extend_schema(operation_id="matches_summary_card", responses={(200, "image/png"): OpenApiTypes.BINARY})
    def get(self, request: Request, **ids: str) -> HttpResponse:
        """The match's card: a PNG of 1200×630. It makes no link."""
        card = card_of(wanted_link(request.user, "match", ids, {}, Role.VIEWER), None)
        return HttpResponse(png(card), content_type="image/png", headers={"Cache-Control": "private, no-cache"})


def _share_route(kind: str) -> URLPattern:
    filters = [OpenApiParameter(name) for name in FILTERS if KINDS[kind].filtered]
    described = extend_schema_view(
        post=extend_schema(
            parameters=filters, request=LinkSerializer, responses=dict.fromkeys((200, 201), SharedSerializer)
        ),
        delete=extend_schema(parameters=filters, responses={204: None}),
    )
    view = described(type(f"Share{kind.title()}", (Share,), {"kind": kind}))
    return path(f"{KINDS[kind].route}share/", view.as_view(), name=f"share-{kind}")  # type: ignore[attr-defined]


urlpatterns = [
    *map(_share_route, KINDS),
    path("matches/<slug:match_id>/summary/", Summary.as_view(), name="summary"),
    path("matches/<slug:match_id>/summary.png", SummaryCard.as_view(), name="summary-card"),
    path("groups/<slug:group_id>/links/", Links.as_view(), name="links"),
    path("links/<slug:link_id>/", OneLink.as_view(), name="link"),
]
