"""A league in a club, played through the API inside the test's own process."""

from datetime import date, timedelta

from games import engine, store
from games.clubs.actions.leaving import remove_member
from games.records.queries.daily import end_of

DAY = 24 * 60 * 60
ENDS = date(2030, 3, 14) + timedelta(days=60)
CLOSES = end_of(ENDS).timestamp()


class Season:
    """A league of one-round swaps. `group` is the fixture of that name."""

    def __init__(self, group, **options):
        self.group, self.site, self._browsers = group, group.site, {}
        body = {"name": "Winter", "ends": ENDS.isoformat(), "mode": "swap", "rounds": 1, **options}
        made = self.post(group.leader, f"{group.api}/leagues", body)
        assert made.status_code == 201, made.json()
        self.id = made.json()["id"]
        self.page, self.api = f"/leagues/{self.id}", f"/api/v1/leagues/{self.id}"

    def browser(self, player):
        """The browser is new each day, because a session does not outlast a long season."""
        key = player.id, self.site.now // DAY
        if key not in self._browsers:
            self._browsers[key] = self.group.browser(player)
        return self._browsers[key]

    def post(self, player, path, body):
        return self.browser(player).post(path, body, content_type="application/json")

    def ask(self, player, rival):
        return self.post(player, f"{self.api}/matches", {"player": rival.id})

    def invite(self, player, rival):
        return store.load_one(self.ask(player, rival).json()["id"])

    def begin(self, player, rival):
        """Return the pair's game, with both codes hidden."""
        game = self.site.send(self.invite(player, rival), rival, engine.Join())
        for maker in (player, rival):
            game = self.site.send(game, maker, engine.SetCode(1, "ROGY"))
        return game

    def play(self, player, own_guesses, rival, rival_guesses):
        game = self.site.solve(self.begin(player, rival), player, own_guesses)
        return self.site.solve(game, rival, rival_guesses)

    def leave(self, player):
        remove_member(self.group.member(player), self.site.now)

    def state(self):
        return self.browser(self.group.leader).get(self.api).json()

    def table(self):
        """Return the name, wins, draws, losses and points of everybody who has played."""
        columns = ("name", "won", "drawn", "lost", "points")
        lines = self.state()["table"]
        assert sum(line["points"] for line in lines) == sum(line["played"] for line in lines)
        return [tuple(line[name] for name in columns) for line in lines if line["played"]]
