"""A club in which everything that a club can do has happened, beside a public that plays too."""

import re
from datetime import timedelta

from games import engine, models, store
from games.clubs.actions import tasks
from games.clubs.actions.league_matches import start_match
from games.clubs.actions.leagues import start_league
from games.engine.calls import Call
from games.engine.leagues import match_options
from games.engine.parties import PartyOptions
from games.engine.parties import commands as party_commands
from games.parties.actions import commands as parties
from games.play.actions import commands, invitations, matchmaking
from games.records.actions import challenges
from games.templatetags.pegs import pegs
from games.watching.actions import store_all
from games.web.days import day_of
from tests.support.groups import Group
from tests.support.jobs import review

BODIES = {
    "commands": {"type": "join"},
    "calls": {"round": 1, "seat": 0, "code": "RRRR"},
    "seen": {"version": 1},
    "reports": {"player": "nobody", "reason": "other"},
    "try-again": {"row": 1},
    "members": {"names": ["Eve"]},
    "matches": {"player": "nobody"},
    "leagues": {"name": "Cup", "ends": "2999-01-01", "mode": "duel"},
    "tasks": {"kind": "code", "due": "2999-01-01"},
}


class BusyClub:
    """`secrets` are the codes that are in play, none of which the leader may know yet.

    Games whose code is drawn at random and then shown have three pegs, so none can equal a secret.
    """

    def __init__(self, site, group):
        self.site, self.group = site, group
        self.outsider = Group(site, "Chess circle", "Mr Li").leader
        self.zeb, self.quin = group.pupils("Zebedee", "Quintina")
        self.names = ["Zebedee", "Quintina", group.club.name, "Walrus Cup", "Friday Frolic"]
        self.secrets = ["BGYP", "YOBP", "PBYG", "OYGB", "GYPO"]
        self._play_games()
        self._try_codes()
        self._hold_party()
        self._set_tasks()
        self._play_league()
        # A review's page would otherwise wait for the job that makes it.
        for game in models.Game.objects.exclude(ended_at=None):
            review(store.load_one(game.id))

    def _play_games(self):
        site, zeb, quin, leader = self.site, self.zeb, self.quin, self.group.leader
        finished = site.race({zeb: 3, leader: 4}, pegs=3)
        site.send(finished, leader, engine.Rematch())
        invitations.invite(leader.person, engine.choose_options("duel"), quin.id, site.now)
        commands.create_game(zeb.person, engine.choose_options("race", lobby=True), site.now)
        matchmaking.quick_match(quin.person, engine.choose_options("race", lobby=True), site.now)

        self.live_game = site.table("duel", zeb, quin, role="maker")
        site.send(self.live_game, zeb, engine.SetCode(1, "BGYP"))
        site.guess(self.live_game, quin, "RRRR")

        for rival in (zeb, self.outsider):
            called = site.table("race", leader, rival, pegs=3)
            store_all(
                [(called.id, Call(quin.id, quin.name, 1, 0, called.rounds[0].secret, 0))], site.now
            )
            site.solve(called, leader, 3)
            site.solve(called, rival, 4)

    def _try_codes(self):
        site, zeb, rules = self.site, self.zeb, engine.Rules()
        daily = challenges.daily_code(site.now)
        models.SharedCode.objects.filter(id=daily.id).update(secret="YOBP")
        self.card_challenge = challenges.set_challenge(self.quin.person, rules, "PBYG", site.now)
        public = challenges.set_challenge(self.group.leader.person, rules, "RRGG", site.now)
        daily.refresh_from_db()
        for code, players in (
            (daily, [zeb, self.outsider]),
            (public, [zeb, self.outsider]),
            (self.card_challenge, [zeb]),
        ):
            for player in players:
                site.solve(challenges.attempt(code, player.person, site.now).game, player, 2)

    def _hold_party(self):
        site, host = self.site, self.group.leader.person
        self.party = parties.create(host, PartyOptions(), site.now, self.group.id, "Friday Frolic")
        for pupil in (self.zeb, self.quin):
            parties.perform(self.party.id, pupil.person, party_commands.JoinParty(), site.now)
        parties.perform(self.party.id, host, party_commands.NextRound(1), site.now)

    def _set_tasks(self):
        site, group, due = self.site, self.group, day_of(self.site.now) + timedelta(days=7)
        other_leader = group.join(site.account("Mr Adams"))
        other_leader.memberships.update(role="leader")
        tasks.set_puzzles(group.id, group.leader, 3, "own", due, site.now)
        task = tasks.set_code(group.id, other_leader, engine.Rules(), "OYGB", due, site.now)
        site.solve(challenges.attempt(task.code, self.zeb.person, site.now).game, self.zeb, 2)

    def _play_league(self):
        site, group, zeb, quin = self.site, self.group, self.zeb, self.quin
        options, ends = match_options(mode="swap"), day_of(site.now) + timedelta(days=7)
        league = start_league(group.id, group.leader, "Walrus Cup", ends, options, site.now)
        match = self.closed_game = start_match(league.id, zeb, quin.id, site.now).game
        site.send(match, zeb, engine.SetCode(1, "GYPO"))
        site.send(match, quin, engine.Join())
        site.guess(match, quin, "RRRR")

    def hidden_ids(self):
        """Return the ids of the things whose very existence an outsider must not learn."""
        club = self.group.club
        things = [*club.games.filter(members_only=True), *club.parties.all(), *club.codes.all()]
        things += [*club.leagues.all(), *club.tasks.all()]
        return {club.id, self.zeb.id, self.quin.id, *(thing.id for thing in things)}

    def private_words(self):
        """Return the names and codes that an outsider must not read."""
        return {*self.names, self.group.club.join_code, *self.group.codes.values()}

    def queries(self):
        """Return the addresses whose query matters, each with the ids that it holds."""
        lists = [(f"/api/v1/games?list={name}", ()) for name in ("live", "lobby", "mine")]
        rivals = [
            (f"/players/{player.id}/games?rival={self.zeb.id}", (self.zeb.id,))
            for player in (self.outsider, self.group.leader)
        ]
        return [*lists, *rivals, (f"/join?pin={self.party.pin}", ())]

    @staticmethod
    def body_for(route):
        return BODIES.get(route.rpartition("/")[2], {})

    @staticmethod
    def shows(secret, text):
        return bool(re.search(rf"\b{secret}\b", text)) or pegs(secret) in text
