"""/privacy, which says what this site stores, who sees it and for how long, by its settings."""

from django.conf import settings
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from games.runtime import disk


@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    context = {
        "private": settings.PRIVATE,
        "sends_email": bool(settings.EMAIL_URL),
        "keep_days": settings.KEEP_DAYS,
        "backup_days": disk.COPIES_KEPT_DAYS,
        # Only SQLite is backed up automatically.
        "backups": settings.BACKUPS_KEPT if connection.vendor == "sqlite" else 0,
    }
    return render(request, "home/privacy.html", context)


urlpatterns = [path("privacy", privacy, name="privacy")]
