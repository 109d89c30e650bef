"""What tells this site from others that share its host name or its Redis."""

from django.db import models


class Site(models.Model):
    """One row. It is in the database so that every process, backup and move has the same."""

    tag = models.CharField(max_length=16)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.tag
