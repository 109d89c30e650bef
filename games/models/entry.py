"""The links that let newcomers into a private site."""

from django.db import models

from games.models.party import Party

LONGEST_LABEL = 100


class EntryLink(models.Model):
    """A link that lets `uses` people in. Only the SHA-256 digest of its code is stored."""

    digest = models.CharField(max_length=64, unique=True)
    label = models.CharField(max_length=LONGEST_LABEL, blank=True)
    created_at = models.DateTimeField()
    # A party's link has no date of its own: it ends a day after the party does.
    expires_at = models.DateTimeField(null=True)
    party = models.OneToOneField(Party, models.CASCADE, null=True, related_name="entry_link")
    uses = models.PositiveIntegerField()
    used = models.PositiveIntegerField(default=0)
    revoked = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Entry link {self.pk}"
