"""Admin pages to find and end parties. Staff get a spectator's view, plus entrants and games."""

from typing import Any

from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html

from games import models
from games.engine.parties import view
from games.engine.parties.names import read_pin
from games.engine.parties.points import standings
from games.engine.parties.state import PartyStatus
from games.models.party import involving
from games.parties import store
from games.parties.actions import commands
from games.runtime import clock
from games.runtime.transactions import atomic
from games.staff import search
from games.staff.deleting import DELETE_PARTY
from games.staff.filters import choice_filter, date_filter, player_filter
from games.staff.orders import Order, log
from games.staff.pages import Act, Context, HistoryAdmin, column, time_column
from games.staff.tags import admin_link


@atomic
def end_party(party: models.Party, order: Order) -> None:
    commands.call_off(party.id, order.now)
    log("end_party", order, player=party.host, detail=f"{party}.")


class PartyAdmin(HistoryAdmin):
    detail_template = "parties/admin/party.html"
    list_display = ["party", "hosted_by", "players", "progress", "made"]
    list_filter = [
        player_filter(lambda player: involving([player])),
        date_filter("created_at"),
        choice_filter("status", search.one_of("status", PartyStatus)),
    ]
    ordering = ["-created_at"]
    search_fields = ["id"]
    search_help_text = "An id, a link, a PIN, or the name of its host or of an entrant."
    acts = {
        "end": Act(
            "End the party",
            "The party finishes at once, and its PIN stops working. A round in play is over, and "
            "counts. Everyone sees the final standings.",
            "The party is over.",
            lambda party: party.status != "finished",
            end_party,
        ),
        "delete": DELETE_PARTY,
    }

    party = column("Party", lambda party: format_html("<code>{}</code>", party.id))
    hosted_by = column("Host", lambda party: admin_link(party.host))
    players = column("Players", lambda party: party.present)
    made = time_column("Made")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        present = Count("entrants", filter=Q(entrants__status="in"))
        counted: QuerySet[Any] = super().get_queryset(request).annotate(present=present)
        return counted.select_related("host")

    def matching(self, request: HttpRequest, rows: QuerySet[Any], text: str) -> QuerySet[Any]:
        key = search.id_in(text)
        of_game = models.Game.objects.filter(id=key).values("party")
        called = models.Entrant.objects.filter(search.named(text)).values("party")
        found = Q(id=key) | Q(id__in=of_game) | Q(id__in=called) | Q(pin=read_pin(text) or "")
        return rows.filter(found | involving(search.players_matching(text)))

    def progress(self, row: models.Party) -> str:
        rounds = f", round {row.round} of {row.rounds}" if row.round else ""
        return row.get_status_display() + rounds

    def detail(self, request: HttpRequest, subject: models.Party) -> Context:
        now = clock.now()
        party = commands.up_to_date(store.load_one(subject.id), now)
        ranked: list[tuple[Any, int | None, int | None]] = [
            (each.entrant, each.points, each.earned_place) for each in standings(party)
        ]
        gone = [(entrant, None, None) for entrant in party.entrants if entrant.status != "in"]
        return {
            "state": view(party, None, now),
            "progress": self.progress(subject),
            "entrants": ranked + gone,
            "log": subject.host.staff_actions.filter(act="end_party", detail=f"{subject}."),
        }
