"""Pages of no feature: help, the home-screen manifest, and choosing a language."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import path
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe
from django.views.i18n import set_language

from tracker.sharing.images.palette import FELT


@require_safe
def help_page(request: HttpRequest) -> HttpResponse:
    return render(request, "help.html")


@require_safe
def manifest(request: HttpRequest) -> JsonResponse:
    """The home-screen manifest. Not a static file, since an installed site keeps asking the same address."""
    icons = [
        {"src": static(f"home/{side}.png"), "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}
        for side in (192, 512)
        for purpose in ("any", "maskable")
    ]
    described = {
        "id": "/",
        "name": "Meldbook",
        "description": _("The score book for rummy"),
        "lang": get_language(),
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "theme_color": FELT,
        "background_color": FELT,
        "icons": icons,
    }
    return JsonResponse(described, content_type="application/manifest+json")


urlpatterns = [
    path("help/", help_page, name="help"),
    path("manifest.webmanifest", manifest, name="manifest"),
    path("language/", csrf_exempt(require_POST(set_language)), name="language"),
]
