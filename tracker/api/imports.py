from typing import cast

from django.db.models import QuerySet
from django.urls import path
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import generics, status
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from tracker import access
from tracker.actions.imports import batches, undoing
from tracker.api.import_shapes import ImportDetailSerializer, ImportSerializer, RechoiceSerializer, UploadSerializer
from tracker.api.paging import Pages
from tracker.api.parsing import ObjectParser
from tracker.errors import RefusalError
from tracker.formats import limits
from tracker.formats.choices import Choices
from tracker.models.batches import Batch
from tracker.models.groups import Role
from tracker.models.users import User
from tracker.queries import imports

# Room for what a multipart form holds besides the file.
FORM_BYTES = 100_000


class NewestFirst(Pages):
    ordering = ("-created_at", "id")


class Imports(generics.ListAPIView[Batch]):
    serializer_class = ImportSerializer
    pagination_class = NewestFirst
    parser_classes = [MultiPartParser, ObjectParser]
    queryset = Batch.objects.none()

    def get_queryset(self) -> QuerySet[Batch]:
        return imports.batches(access.group(self.request.user, self.kwargs["group_id"]))

    @extend_schema(summary="Upload a file", request=UploadSerializer, responses={201: ImportDetailSerializer})
    def post(self, request: Request, group_id: str) -> Response:
        """A small file is read at once. For a large one, ask again until `stage` is `preview` or `imported`."""
        group = access.group(request.user, group_id, Role.MEMBER)
        if (length := request.META.get("CONTENT_LENGTH") or "").isdecimal():
            batches.check_size(int(length) - FORM_BYTES)
        upload = UploadSerializer(data=request.data)
        upload.is_valid(raise_exception=True)
        given, file = upload.validated_data, upload.validated_data.get("file")
        if file is None and "text" not in given:
            raise RefusalError("required", _("Choose a file, or paste some cells."), "file")
        name, data = ("", given["text"].encode()) if file is None else (file.name, file.read(limits.MAX_BYTES + 1))
        choices = given.get("choices") or Choices()
        batch = batches.upload(group, cast(User, request.user), name, data, choices, accept_it=given["publish"])
        return Response(ImportDetailSerializer(batch).data, status.HTTP_201_CREATED)


class OneImport(APIView):
    @extend_schema(summary="An import's preview, progress or outcome", responses=ImportDetailSerializer)
    def get(self, request: Request, import_id: str) -> Response:
        return Response(ImportDetailSerializer(_batch(request, import_id)).data)

    @extend_schema(
        summary="Read the file with other choices", request=RechoiceSerializer, responses=ImportDetailSerializer
    )
    def put(self, request: Request, import_id: str) -> Response:
        batch, given = _batch(request, import_id), RechoiceSerializer(data=request.data)
        given.is_valid(raise_exception=True)
        return Response(ImportDetailSerializer(batches.choose(batch, given.validated_data["choices"])).data)

    @extend_schema(summary="Give up an import that is not published", responses={204: None})
    def delete(self, request: Request, import_id: str) -> Response:
        batches.cancel(_batch(request, import_id))
        return Response(status=status.HTTP_204_NO_CONTENT)


class Publish(APIView):
    @extend_schema(summary="Import what the preview shows", request=None, responses=ImportDetailSerializer)
    def post(self, request: Request, import_id: str) -> Response:
        return Response(ImportDetailSerializer(batches.accept(_batch(request, import_id))).data)

    @extend_schema(summary="Undo an import", responses={200: ImportDetailSerializer})
    def delete(self, request: Request, import_id: str) -> Response:
        batch = _batch(request, import_id)
        undoing.undo(batch, cast(User, request.user))
        return Response(ImportDetailSerializer(batch).data)


def _batch(request: Request, import_id: str) -> Batch:
    return access.find(Batch.objects.select_related("job"), request.user, import_id, Role.MEMBER)


urlpatterns = [
    path("groups/<slug:group_id>/imports/", Imports.as_view(), name="imports"),
    path("imports/<slug:import_id>/", OneImport.as_view(), name="import"),
    path("imports/<slug:import_id>/publish/", Publish.as_view(), name="publish-import"),
]
