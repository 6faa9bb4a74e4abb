"""Django takes a body without a Content-Length for an empty one, and many HTTP clients stream theirs in chunks."""

from collections.abc import Iterable
from io import BytesIO
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from tracker.formats.limits import MAX_BYTES

# Past every limit, so that a body that is cut off here is refused as too large.
MOST_BYTES = MAX_BYTES + 1_000_000


def measuring(application: WSGIApplication) -> WSGIApplication:
    def measured(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if "HTTP_TRANSFER_ENCODING" in environ and not environ.get("CONTENT_LENGTH"):
            body = environ["wsgi.input"].read(MOST_BYTES)
            environ |= {"wsgi.input": BytesIO(body), "CONTENT_LENGTH": str(len(body))}
        return application(environ, start_response)

    return measured
