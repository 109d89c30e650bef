"""Inbox items, unanswered offers, and the subscriptions and key for push notifications."""

from django.db import models

from games.engine.inbox import Kind
from games.models.fields import choices_of
from games.models.game import Game
from games.models.player import Player


class InboxItem(models.Model):
    """A notice for a player, written in the same transaction as the change to its game."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="inbox", db_index=False)
    game = models.ForeignKey(Game, models.CASCADE, related_name="inbox_items", db_index=False)
    kind = models.CharField(max_length=10, choices=choices_of(Kind))
    at = models.DateTimeField()

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["game", "kind", "player"], name="one_item_each")
        ]
        indexes = [models.Index(fields=["player", "at"], name="inbox_newest")]

    def __str__(self) -> str:
        return f"{self.get_kind_display()} in {self.game_id}"


class UnansweredOffer(models.Model):
    """An invitation or rematch that was withdrawn or lapsed.

    The sender is stored here because one who withdraws no longer has a seat in the game.
    """

    sender = models.ForeignKey(Player, models.CASCADE, related_name="unanswered_offers")
    rival = models.ForeignKey(Player, models.CASCADE, related_name="ignored_offers")
    at = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Offer from {self.sender_id} to {self.rival_id}"


class PushSubscription(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="push_subscriptions")
    endpoint = models.CharField(max_length=2000, unique=True)
    p256dh = models.CharField(max_length=100)
    auth = models.CharField(max_length=50)
    language = models.CharField(max_length=20)
    refused_with = models.PositiveSmallIntegerField(
        null=True, help_text="The HTTP status, if its service refused the latest message."
    )
    created_at = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Subscription {self.pk}"


class PushKey(models.Model):
    """The key pair that signs pushes. It is one row, so that all processes and backups share it."""

    private = models.TextField()
    public = models.CharField(max_length=100)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.public
