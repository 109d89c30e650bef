from django.apps import AppConfig
from django.db.models.signals import post_migrate


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = "Mastermind"

    def ready(self) -> None:
        from games.staff.rights import make_groups

        post_migrate.connect(make_groups, sender=self)
