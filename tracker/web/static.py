"""Static files, compressed when first asked for, so that there is no collecting step and no slow start."""

import gzip
from functools import cache
from pathlib import Path
from typing import Any

from django.http import FileResponse, HttpRequest
from whitenoise.middleware import WhiteNoiseMiddleware

TEXT = ("text/", "image/svg", "application/json", "application/manifest")


class StaticFiles(WhiteNoiseMiddleware):  # type: ignore[misc]
    @staticmethod
    def serve(static_file: Any, request: HttpRequest) -> FileResponse:
        response: FileResponse = WhiteNoiseMiddleware.serve(static_file, request)
        response["Vary"] = "Accept-Encoding"
        file: Any = response.file_to_stream
        is_whole_text = file and response.status_code == 200 and response["Content-Type"].startswith(TEXT)
        if is_whole_text and "gzip" in request.headers.get("Accept-Encoding", ""):
            # In one piece, so that a slow phone holds none of the server's threads.
            packed = _packed(file.name)
            response.streaming_content = [packed]
            response["Content-Encoding"] = "gzip"
            response["Content-Length"] = len(packed)
            response["ETag"] = f"W/{response['ETag']}"
        return response


@cache
def _packed(path: str) -> bytes:
    return gzip.compress(Path(path).read_bytes(), compresslevel=6, mtime=0)
