"""The link that makes another browser the same guest."""

from django.db import models

from games.models.player import Player


class DeviceLink(models.Model):
    """Only the SHA-256 digest of its code is kept."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="device_links")
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()
    # The one browser that has used it. That browser may ask again, as after a double tap.
    used_by = models.CharField(max_length=64, blank=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Link {self.pk}"
