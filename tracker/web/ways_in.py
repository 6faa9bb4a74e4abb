from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext as _

from tracker.images.qr import qr_svg
from tracker.queries.addresses import address_for_others, reach


def way_in(request: HttpRequest, path: str) -> dict[str, Any]:
    """For a page that hands a link out: its address, who can reach that, and its code."""
    address = address_for_others(request, path)
    return {"address": address, "reach": reach(address), "qr": qr_svg(address, _("QR code"))}
