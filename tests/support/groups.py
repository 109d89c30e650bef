"""A club with members, inside the test's own process."""

from games.clubs.actions import cards, clubs, joining
from games.clubs.queries.members import membership


class Group:
    """`site` is the `club` fixture, which has the clock and makes players and games."""

    def __init__(self, site, name="Class 5", leader="Ms Okafor"):
        self.site, self.codes = site, {}
        self.leader = site.account(leader)
        self.club = clubs.create_club(self.leader, name, site.now).club
        self.id, self.page, self.api = (
            self.club.id,
            f"/clubs/{self.club.id}",
            f"/api/v1/clubs/{self.club.id}",
        )

    def join(self, player):
        """Let a guest or an account in by the link. A name makes a guest."""
        player = self.site.guest(player) if isinstance(player, str) else player
        joining.join(self.club.join_code, player, self.site.now)
        return player

    def pupils(self, *names):
        """Make card members, and return their players."""
        made = cards.add_members(self.id, self.leader, names, self.site.now)
        self.codes |= {card.player.id: card.code for card in made}
        return [card.player for card in made]

    def member(self, player):
        return membership(self.id, player)

    def browser(self, player=None):
        """Return a browser of any player. A card member's has signed in with the card."""
        if not (player and player.has_card):
            return self.site.browser(player)
        browser = self.site.browser()
        signed_in = browser.post("/card", {"code": self.codes[player.id], "own": "on"})
        assert signed_in.status_code == 302
        return browser
