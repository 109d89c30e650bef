"""The tag that distinguishes this site from others on the same host name or Redis."""

from django.db import models


class Site(models.Model):
    """The site's tag. It is one row, so that all processes and backups share it."""

    tag = models.CharField(max_length=16)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.tag
