"""The OpenAPI schema and its browsable page."""

from typing import Any

from django.urls import path
from drf_spectacular.renderers import OpenApiJsonRenderer, OpenApiJsonRenderer2, OpenApiYamlRenderer
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView

RENDERERS = [OpenApiJsonRenderer2, OpenApiJsonRenderer, OpenApiYamlRenderer]
ERRORS = {
    "type": "object",
    "required": ["type", "errors"],
    "properties": {
        "type": {"enum": ["validation_error", "client_error", "server_error"], "type": "string"},
        "errors": {
            "type": "array",
            "items": {
                "type": "object",
                "required": ["code", "detail", "attr"],
                "properties": {
                    "code": {"type": "string", "description": "For programs; never renamed."},
                    "detail": {"type": "string", "description": "For people, in the language of `Accept-Language`."},
                    "attr": {"type": ["string", "null"], "description": "The field at fault, if one is."},
                },
            },
        },
    },
}
ANY_REQUEST = {
    "400": ("Invalid", "The request is not valid. Nothing was stored."),
    "401": ("NoLogin", "The token or login is missing or wrong."),
    "403": ("Forbidden", "The caller's role or token may not do this."),
    "404": ("NotFound", "There is no such thing in the caller's groups."),
    "429": ("Throttled", "Too many requests. `Retry-After` says how long to wait."),
    "503": ("Unavailable", "The database is down or full. Try again."),
}
ANY_WRITE = {
    "409": ("Conflict", "The request clashes with what is stored. Nothing was changed."),
    "413": ("TooLarge", "The body is too large."),
    "415": ("WrongType", "The route does not read this `Content-Type`."),
}


def add_errors(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    """Errors have one shape and an open set of codes, so they are described once, not by each view."""
    content = {"application/json": {"schema": {"$ref": "#/components/schemas/Errors"}}}
    components = result.setdefault("components", {})
    components.setdefault("schemas", {})["Errors"] = ERRORS
    components["responses"] = {
        name: {"description": meaning, "content": content} for name, meaning in (ANY_REQUEST | ANY_WRITE).values()
    }
    for operations in result["paths"].values():
        for method, operation in operations.items():
            for status, (name, _meaning) in (ANY_REQUEST if method == "get" else ANY_REQUEST | ANY_WRITE).items():
                operation["responses"].setdefault(status, {"$ref": f"#/components/responses/{name}"})
    return result


urlpatterns = [
    path("schema/", SpectacularAPIView.as_view(renderer_classes=RENDERERS), name="schema"),
    # The split view has no inline script, which the content security policy forbids.
    path("docs/", SpectacularSwaggerSplitView.as_view(url_name="api:schema"), name="docs"),
]
