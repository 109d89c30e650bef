from typing import Any

from django.contrib.sessions.models import Session
from django.core.management import BaseCommand


class Command(BaseCommand):
    help = "End every browser's session, as a new secret key needs. Guests lose their games."

    def handle(self, *args: Any, **options: Any) -> None:
        ended, _ = Session.objects.all().delete()
        self.stdout.write(f"Sessions ended: {ended}")
