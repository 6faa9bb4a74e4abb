from typing import Any

from django.http import StreamingHttpResponse
from django.urls import path
from django.utils.http import content_disposition_header
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.views import APIView

from tracker import access
from tracker.actions import exports


class ExportQuery(serializers.Serializer[None]):
    format = serializers.ChoiceField(list(exports.CONTENT_TYPES), default="json")


class Export(APIView):
    @extend_schema(
        summary="The whole group as a file",
        parameters=[ExportQuery],
        responses={
            (200, content_type.partition(";")[0]): OpenApiTypes.OBJECT if kind == "json" else OpenApiTypes.BINARY
            for kind, content_type in exports.CONTENT_TYPES.items()
        },
    )
    def get(self, request: Request, group_id: str) -> StreamingHttpResponse:
        group, query = access.group(request.user, group_id), ExportQuery(data=request.query_params)
        query.is_valid(raise_exception=True)
        kind = query.validated_data["format"]
        headers = {"Content-Disposition": content_disposition_header(True, exports.file_name(group, kind))}
        return StreamingHttpResponse(
            exports.write(group, kind), content_type=exports.CONTENT_TYPES[kind], headers=headers
        )

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        """`format` decides, so that a client may accept the type that it asks for. Errors are JSON."""
        return super().perform_content_negotiation(request, force=True)


urlpatterns = [path("groups/<slug:group_id>/export/", Export.as_view(), name="export")]
