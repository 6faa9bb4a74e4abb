"""An import, as the API takes and shows it."""

from typing import Any

from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field
from pydantic import ValidationError
from rest_framework import serializers

from tracker.api.jobs import JobSerializer
from tracker.formats.choices import Choices
from tracker.models.batches import Batch
from tracker.queries.imports import worded


@extend_schema_field(Choices)  # type: ignore[arg-type]
class ChoicesField(serializers.JSONField):
    """An object, which a multipart form sends as JSON text."""

    def to_internal_value(self, data: Any) -> Any:
        try:
            return Choices.model_validate(super().to_internal_value(data))
        except ValidationError as error:
            first = error.errors()[0]
            raise serializers.ValidationError(f"{'.'.join(map(ascii, first['loc']))}: {first['msg']}") from None


@extend_schema_field(OpenApiTypes.BINARY)
class UploadedFile(serializers.FileField):
    pass


class UploadSerializer(serializers.Serializer[None]):
    file = UploadedFile(required=False, allow_empty_file=True, help_text="Its format is told from its content.")
    text = serializers.CharField(required=False, trim_whitespace=False, help_text="The content, instead of `file`.")
    choices = ChoicesField(required=False)
    publish = serializers.BooleanField(default=False, help_text="Import without stopping at the preview.")


class RechoiceSerializer(serializers.Serializer[None]):
    choices = ChoicesField()


class RemarkSerializer(serializers.Serializer[None]):
    code = serializers.CharField()
    detail = serializers.CharField()
    tab = serializers.CharField(allow_null=True)
    row = serializers.IntegerField(allow_null=True)
    column = serializers.CharField(allow_null=True)
    choice = serializers.CharField(allow_null=True, help_text="The field of `choices` that settles it.")


class ReportSerializer(serializers.Serializer[None]):
    format = serializers.CharField(allow_blank=True)
    added = serializers.IntegerField()
    updated = serializers.IntegerField()
    duplicates = serializers.IntegerField()
    obstacle = RemarkSerializer(allow_null=True, help_text="Why the file cannot be imported as it is.")
    warnings = RemarkSerializer(many=True)
    warnings_count = serializers.IntegerField()
    skipped = RemarkSerializer(many=True)
    skipped_count = serializers.IntegerField()
    bad_rows = RemarkSerializer(many=True)
    bad_rows_count = serializers.IntegerField()
    matches = serializers.ListField(child=serializers.DictField(), help_text="The first 50 of each `status`, in short.")
    names = serializers.ListField(child=serializers.DictField(), help_text="Each `name`, and its `player`.")
    columns = serializers.ListField(child=serializers.DictField(), help_text="Each `heading`, and its `role`.")
    tabs = serializers.ListField(child=serializers.CharField())
    read_as = serializers.DictField(help_text="What was told from the file.")


class ImportSerializer(serializers.ModelSerializer[Batch]):
    job = JobSerializer(allow_null=True, read_only=True)
    choices = ChoicesField(read_only=True)

    class Meta:
        model = Batch
        fields = read_only_fields = ["id", "file_name", "stage", "created_at", "job", "choices"]


class ImportDetailSerializer(ImportSerializer):
    report = serializers.SerializerMethodField()

    class Meta(ImportSerializer.Meta):
        fields = read_only_fields = [*ImportSerializer.Meta.fields, "report"]

    @extend_schema_field(ReportSerializer(allow_null=True))
    def get_report(self, batch: Batch) -> Any:
        return ReportSerializer(worded(batch.report)).data if batch.report else None  # type: ignore[arg-type]
