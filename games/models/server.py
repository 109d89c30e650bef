"""What server processes share through the database, so that it works without Redis."""

from django.db import models

from games.models.fields import ID_LENGTH


class Heartbeat(models.Model):
    """The heartbeat: one row that each awake process renews every second. A gap is downtime."""

    at = models.DateTimeField()
    up_since = models.DateTimeField()
    downtime = models.FloatField(
        db_default=0, default=0, help_text="The seconds of all gaps, less the clock's steps back."
    )

    def __str__(self) -> str:
        return f"Up since {self.up_since}"


class Attendance(models.Model):
    """Who is connected to one process: a row for each seated player, and one for all watchers.

    The room "site" counts the visitors with no seat, and the process "polling" holds the players
    who have no socket. The process "beats" has a row for each process, with its latest heartbeat.
    """

    process = models.CharField(max_length=ID_LENGTH)
    room = models.CharField(max_length=ID_LENGTH, db_index=True)
    player = models.CharField(max_length=ID_LENGTH, blank=True)
    people = models.PositiveIntegerField()
    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.people} in {self.room}"


class SignOut(models.Model):
    """A message that tells every process to check whether a player's sockets may stay open."""

    player = models.CharField(max_length=ID_LENGTH)
    at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"Sign-out of {self.player}"


class Site(models.Model):
    """One row, whose tag distinguishes this site from others on the same host name or Redis."""

    tag = models.CharField(max_length=16)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.tag


class Tombstone(models.Model):
    """The id or digest of something that was erased or revoked. See `store.tombstones`."""

    kind = models.CharField(max_length=20)
    key = models.CharField(max_length=64)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["kind", "key"], name="one_tombstone_each")]

    def __str__(self) -> str:
        return f"Tombstone {self.pk} ({self.kind})"
