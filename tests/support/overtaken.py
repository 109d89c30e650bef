"""Requests that give a player something, and the changes to that player which may overtake them.

Each request is made ready first, as a view reads its player before the write begins. It is
carried out when the function that it returns is called.
"""

from base64 import urlsafe_b64encode

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.contrib.auth.models import User

from games import engine, models
from games.access import names
from games.accounts.actions import device_links, erasing, merging, users
from games.accounts.actions.tokens import issue_token
from games.engine.parties import PartyOptions
from games.engine.parties import commands as c
from games.inbox.actions import push
from games.moderation.actions import acts, cases
from games.parties.actions import commands
from games.play.actions import commands as play
from games.play.actions import invitations, matchmaking
from games.puzzles import actions as puzzles
from games.records.actions import challenges
from games.reviews.actions import games
from games.staff.orders import Order

CLASSIC = engine.PRESETS["classic"]
DUEL = engine.choose_options("duel")


def order(club):
    return Order("boss", "For a test.", club.now)


def party_of(club, host, *entrants):
    party = commands.create(host.person, PartyOptions(CLASSIC), club.now)
    for entrant in entrants:
        commands.perform(party.id, entrant.person, c.JoinParty(), club.now)
    return party


def new_game(club, player):
    return lambda: play.create_game(player.person, DUEL, club.now)


def join(club, player):
    game = play.create_game(club.guest().person, DUEL, club.now)
    return lambda: club.send(game, player, engine.Join())


def rematch(club, player):
    game = club.race({player: 1, club.guest(): 1})
    return lambda: club.send(game, player, engine.Rematch())


def invite(club, player):
    club.race({player: 1, (rival := club.guest()): 1})
    return lambda: invitations.invite(player.person, DUEL, rival.id, club.now)


def quick_match(club, player):
    options = engine.choose_options("race", lobby=True)
    return lambda: matchmaking.quick_match(player.person, options, club.now)


def attempt(club, player):
    code = challenges.daily_code(club.now)
    return lambda: challenges.attempt(code, player.person, club.now)


def try_again(club, player):
    game = club.race({player: 1, club.guest(): 1})
    return lambda: games.play_on(game, (), "GPOB", player.person, club.now)


def set_challenge(club, player):
    return lambda: challenges.set_challenge(player.person, CLASSIC, "GPOB", club.now)


def host_party(club, player):
    return lambda: party_of(club, player)


def join_party(club, player):
    party = party_of(club, club.guest())
    return lambda: commands.perform(party.id, player.person, c.JoinParty(), club.now)


def host_again(club, player):
    party = party_of(club, player)
    commands.perform(party.id, player.person, c.Finish(), club.now)
    return lambda: commands.perform(party.id, player.person, c.PlayAgain(), club.now)


def puzzle(club, player):
    return lambda: puzzles.deal(player.id, 100, club.now)


def token(club, player):
    return lambda: issue_token(player, club.now)


def subscribe(club, player):
    point = ec.generate_private_key(ec.SECP256R1()).public_key()
    public = point.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    keys = [urlsafe_b64encode(key).decode() for key in (public, bytes(16))]
    # No job runs in these tests, so nothing is sent there.
    endpoint = "https://fcm.googleapis.com/fcm/send/a"
    return lambda: push.subscribe(player, endpoint, *keys, "en", club.now)


def device_link(club, player):
    return lambda: device_links.issue_link(player, club.now)


def report(club, player):
    game = club.race({player: 1, (rival := club.guest()): 1})
    return lambda: cases.report(game.id, player.id, rival.id, "other", "A note.", club.now)


def rename(club, player):
    return lambda: names.rename(player, "Another Name", club.now)


def sign_up(club, player):
    return lambda: users.sign_up(player, "Another Name", User(), club.now)


def be_invited(club, player):
    club.race({player: 1, (rival := club.guest()): 1})
    return lambda: invitations.invite(rival.person, DUEL, player.id, club.now)


def be_offered_a_rematch(club, player):
    game = club.race({player: 1, (rival := club.guest()): 1})
    return lambda: club.send(game, rival, engine.Rematch())


def be_carried_into_the_next_party(club, player):
    party = party_of(club, host := club.guest(), player)
    commands.perform(party.id, host.person, c.Finish(), club.now)
    return lambda: commands.perform(party.id, host.person, c.PlayAgain(), club.now)


OWN_REQUESTS = [
    *(new_game, join, rematch, invite, quick_match, attempt, try_again, set_challenge),
    *(host_party, join_party, host_again, puzzle, token, subscribe, device_link, report),
    *(rename, sign_up),
]
OTHERS_REQUESTS = [be_invited, be_offered_a_rematch, be_carried_into_the_next_party]


def ban(club, player):
    return lambda: acts.ban(player, order(club))


def erase(club, player):
    return lambda: erasing.erase(player, club.now)


def merge(club, player):
    account = club.account(f"Heir {player.id}")
    return lambda: merging.merge(player.id, account.id, club.now)


def reset_name(club, player):
    copy = models.Player.objects.get(id=player.id)
    return lambda: acts.reset_name(copy, order(club))


REMOVALS = [ban, erase, merge]


def holdings(player):
    """What a banned, deleted or merged player must be left without."""
    unfinished = models.Game.objects.filter(ended_at=None)
    open_parties = models.Party.objects.filter(ended_at=None)
    rows = {
        "seat": unfinished.filter(seats__player=player, seats__resigned_at=None).exclude(
            mode="solo"
        ),
        "invitation": unfinished.filter(invited__has_key=player.id),
        "party": open_parties.filter(host=player),
        "entry": open_parties.filter(entrants__player=player, entrants__status="in"),
        "token": player.tokens,
        "subscription": player.push_subscriptions,
        "device link": player.device_links,
    }
    return [what for what, found in rows.items() if found.exists()]
