from django.conf import settings
from django.http import HttpRequest, JsonResponse
from django.urls import path
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tracker.hosting import health


@require_safe
@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    """200 while scores can be saved. The body tells what else is wrong."""
    problems = health.problems()
    parts = dict.fromkeys(["database", "worker", *["redis"] * bool(settings.REDIS_URL)], "ok")
    parts |= {problem.part: "down" for problem in problems if problem.part in parts}
    is_down = parts["database"] == "down"
    if is_down:
        parts["worker"] = "unknown"
    body = {
        "status": "down" if is_down else "degraded" if problems else "ok",
        **parts,
        "problems": [{"part": problem.part, "what": problem.what, "remedy": problem.remedy} for problem in problems],
    }
    return JsonResponse(body, status=503 if is_down else 200)


urlpatterns = [path("healthz", healthz, name="healthz")]
