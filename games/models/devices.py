"""One-time links that let a guest continue as the same player in another browser."""

from django.db import models

from games.models.player import Player


class DeviceLink(models.Model):
    """A link for adding a browser. Only the SHA-256 digest of its code is stored."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="device_links")
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()
    # This identifies the browser that used the link, which may use it again after a double tap.
    used_by = models.CharField(max_length=64, blank=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Link {self.pk}"
