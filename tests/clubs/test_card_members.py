"""A card member plays only inside their club, and has no life outside it."""

import pytest
from django.contrib.auth.models import User

from games import engine, models, store
from games.access import names
from games.accounts.actions import device_links, merging, tokens, users
from games.clubs.actions.leaving import remove_member
from games.engine.clubs import for_members
from games.engine.parties import PartyOptions
from games.engine.parties import commands as party_commands
from games.engine.refusals import Forbidden, NotFound
from games.parties.actions import commands as parties
from games.play.actions import commands, invitations, matchmaking
from games.play.actions.locking import lock_games
from games.play.queries import lists
from games.records.actions import challenges
from tests.support.groups import Group

pytestmark = pytest.mark.slow


def waiting(club, host, mode="race", **options):
    return commands.create_game(host.person, engine.choose_options(mode, **options), club.now)


def seated(game):
    return [seat.person.name for seat in store.load_one(game.id).seats]


def test_a_card_gives_no_account_token_link_or_new_name(club, group):
    account = club.account("Zoe")
    (zoe,) = group.pupils("Zoe")
    game = club.table("solo", zoe)
    for attempt in (
        lambda: users.sign_up(zoe, "Zed", User(), club.now),
        lambda: tokens.issue_token(zoe, club.now),
        lambda: device_links.issue_link(zoe, club.now),
        lambda: names.rename(zoe, "Zed", club.now),
    ):
        with pytest.raises(Forbidden, match="club card"):
            attempt()
    merging.merge(zoe.id, account.id, club.now)
    merging.merge(club.guest().id, zoe.id, club.now)
    assert not models.Player.objects.exclude(merged_into=None).exists()
    assert store.load_one(game.id).seat_of(zoe.id) == 0
    page = group.browser(zoe).get("/account").text
    assert [each for each in ("Save name", "Get a link", "Make an account") if each in page] == []


def test_a_link_seats_only_members_beside_a_card_member(club, group):
    zoe, liam = group.pupils("Zoe", "Liam")
    stranger, (other,) = club.guest("Stranger"), Group(club, "Other", "Mr Li").pupils("Kim")
    own = waiting(club, zoe, seats=4)
    for outsider in (stranger, other):
        with pytest.raises(Forbidden, match="only for its members"):
            club.send(own, outsider, engine.Join())
    club.send(own, liam, engine.Join())
    club.send(own, group.leader, engine.Join())
    club.send(own, zoe, engine.AddBot("easy"))
    assert seated(own) == ["Zoe", "Liam", "Ms Okafor", "Tin Magpie"]
    with pytest.raises(Forbidden):
        club.send(own, zoe, engine.SetListed(True))

    mixed = waiting(club, group.leader, seats=3)
    club.send(mixed, stranger, engine.Join())
    kept = invitations.invite(
        group.leader.person, engine.choose_options("race", seats=3), group.join("Al").id, club.now
    ).game
    remove_member(group.member(models.Player.objects.get(name="Al")), club.now)
    for game in (waiting(club, stranger, lobby=True), mixed, kept):
        with pytest.raises(Forbidden, match="only with members"):
            club.send(game, zoe, engine.Join())
    with pytest.raises(Forbidden, match="between accounts"):
        club.send(waiting(club, group.leader, rated=True), zoe, engine.Join())


def test_a_game_leaves_the_lobby_when_a_card_member_sits_down(club, group):
    (zoe,) = group.pupils("Zoe")
    game = waiting(club, group.leader, seats=3, lobby=True)
    assert len(lists.lobby_snapshot(club.now)["open"]) == 1
    assert not club.send(game, zoe, engine.Join()).options.listed
    assert lists.lobby_snapshot(club.now)["open"] == []


def test_quick_match_pairs_card_members_only_with_each_other(club, group):
    zoe, liam = group.pupils("Zoe", "Liam")
    options = engine.choose_options("race", lobby=True)
    games = [
        matchmaking.quick_match(player.person, options, club.now)
        for player in (club.guest("Ann"), zoe, club.guest("Bob"), club.guest("Cy"), liam)
    ]
    assert [seated(game) for game in games[2:]] == [["Ann", "Bob"], ["Cy"], ["Zoe", "Liam"]]


def test_invitations_and_rematches_stay_inside_the_club(club, group):
    (zoe,) = group.pupils("Zoe")
    al, options = group.join("Al"), engine.choose_options("duel")
    assert invitations.invite(al.person, options, zoe.id, club.now).game.club == group.id
    played = club.race({zoe: 1, al: 2})
    remove_member(group.member(al), club.now)
    for asking, rival in ((al, zoe), (zoe, al)):
        with pytest.raises(Forbidden, match="only for its members"):
            invitations.invite(asking.person, options, rival.id, club.now)
        with pytest.raises(Forbidden, match="only for its members"):
            club.send(played, asking, engine.Rematch())


def test_challenges_stay_inside_the_club(club, group):
    zoe, liam = group.pupils("Zoe", "Liam")
    stranger = club.guest()
    codes = {
        author: challenges.set_challenge(author.person, engine.Rules(), "GPOB", club.now)
        for author in (stranger, group.leader, liam)
    }
    for player, author in ((zoe, stranger), (stranger, liam)):
        with pytest.raises(Forbidden):
            challenges.attempt(codes[author], player.person, club.now)
    assert challenges.attempt(codes[group.leader], zoe.person, club.now).fresh
    assert challenges.attempt(codes[liam], zoe.person, club.now).fresh


def test_a_card_member_enters_only_the_clubs_parties(club, group):
    (zoe,) = group.pupils("Zoe")
    al, join = group.join("Al"), party_commands.JoinParty()
    public = parties.create(group.leader.person, PartyOptions(), club.now)
    with pytest.raises(Forbidden, match="your club’s parties"):
        parties.perform(public.id, zoe.person, join, club.now)
    with pytest.raises(NotFound):
        parties.create(club.guest().person, PartyOptions(), club.now, group.id)
    own = parties.create(zoe.person, PartyOptions(), club.now)
    with pytest.raises(NotFound):
        parties.perform(own.id, club.guest().person, join, club.now)
    assert club.browser().get(f"/join?pin={own.pin}").status_code == 404
    assert club.browser(al).get(f"/join?pin={own.pin}").status_code == 302
    assert club.browser(al).get(f"/p/{own.id}/qr.svg").status_code == 200
    assert len(parties.perform(own.id, al.person, join, club.now).present) == 1
    remove_member(group.member(al), club.now)
    assert parties.read(own.id, zoe.id, club.now).present == []


def test_an_outsider_with_the_link_sees_a_club_member(club, group):
    zoe, liam = group.pupils("Zoe", "Liam")
    game = club.race({zoe: 2, group.leader: 3})

    def seats(viewer):
        state = group.browser(viewer).get(f"/api/v1/games/{game.id}").json()
        return [(seat["player"], seat["name"]) for seat in state["seats"]]

    leader = group.leader.id, "Ms Okafor"
    assert seats(None) == seats(club.guest()) == [("", "A club member"), leader]
    assert seats(liam) == seats(group.leader) == [(zoe.id, "Zoe"), leader]
    assert "A club member v Ms Okafor" in club.browser().get(f"/g/{game.id}").text
    assert group.browser(liam).get(f"/players/{zoe.id}").status_code == 200

    options = engine.choose_options("race", seats=3)
    invitation = invitations.invite(zoe.person, options, liam.id, club.now).game
    state = club.browser().get(f"/api/v1/games/{invitation.id}").json()
    assert (state["open_seats"], state["kept_for"]) == (0, [])


def test_staff_see_a_clubs_games_with_their_names(club, group, admin_client):
    (zoe,) = group.pupils("Zoe")
    with lock_games([], club.now) as locked:
        game = engine.new_game("task", engine.choose_options("duel"), zoe.person, club.now, None)
        locked.put(for_members(game, group.id))
    party = parties.create(zoe.person, PartyOptions(), club.now)
    for path in ("game/", "game/task/change/", f"party/{party.id}/change/"):
        assert "Zoe" in admin_client.get(f"/admin/games/{path}", follow=True).text
