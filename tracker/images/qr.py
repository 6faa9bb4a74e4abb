"""QR codes to put in a page."""

import segno
from django.utils.html import format_html
from django.utils.safestring import SafeString

QUIET_ZONE = 4


def qr_svg(address: str, label: str) -> SafeString:
    """An inline `<svg class="qr">` that fills the width it is given. `label` is what a screen reader says."""
    code = segno.make_qr(address, error="m")
    side, _ = code.symbol_size(border=QUIET_ZONE)
    dark = (
        f"M{x} {y}h1v1h-1z"
        for y, row in enumerate(code.matrix_iter(border=QUIET_ZONE))
        for x, module in enumerate(row)
        if module
    )
    # Dark on white in both themes: some cameras cannot read an inverted code.
    return format_html(
        '<svg class="qr" viewBox="0 0 {side} {side}" role="img" aria-label="{label}" shape-rendering="crispEdges">'
        '<rect width="{side}" height="{side}" fill="#fff"/><path fill="#0d3328" d="{path}"/></svg>',
        side=side,
        label=label,
        path="".join(dark),
    )
