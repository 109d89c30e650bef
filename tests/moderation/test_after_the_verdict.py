"""What staff's acts leave behind: voided results, notices, names in the log, and lost rights."""

from django.contrib.auth.models import Group, User

from games import features, models
from games.accounts.actions.staff_rights import WITHDRAWN
from games.moderation.actions import cases
from games.runtime.clock import as_datetime
from tests.support.staff import act, act_url, judge, log, text_of


def test_a_flags_verdict_voids_each_listed_game_that_counts(club, boss):
    cheat, rival = club.account("Cheat"), club.account("Rival")
    games = [club.race({cheat: 1, rival: 2}, rated=rated) for rated in (True, True, False, True)]
    flag = models.Flag.objects.create(
        player=cheat,
        kind="luck",
        created_at=as_datetime(club.now),
        evidence={"boards": [{"game": game.id} for game in games[:3]]},
    )
    assert judge(boss, flag, "upheld", void="on").status_code == 302
    voided = models.Game.objects.filter(voided=True).values_list("id", flat=True)
    assert set(voided) == {games[0].id, games[1].id}
    assert [entry[1] for entry in log()] == ["void", "void", "uphold"]
    assert (cheat.ratings.get().games, cheat.notices.get().kind) == (1, "void")


def test_the_notice_of_a_new_name_gives_it(club, boss):
    act(boss, player := club.guest("Poo Face"), "reset-name")
    player.refresh_from_db()
    assert f"is now \u2068{player.name}\u2069" in club.browser(player).get("/rules").text


def test_an_erasure_lists_reasons_that_name_the_player_and_keeps_no_first_name(club, boss):
    zeb, carl = club.guest("Zebedee Quill"), club.guest("Carl")
    game = club.race({zeb: 1, carl: 2})
    report = cases.report(game.id, zeb.id, carl.id, "cheating", "", club.now)
    judge(boss, report, "upheld", "zebedee quill saw it")
    act(boss, carl, "ban", "He hid a quill.")
    preview = text_of(boss.get(act_url(zeb, "erase")))
    assert "zebedee quill saw it" in preview
    assert "He hid" not in preview
    act(boss, zeb, "erase", "Zebedee left; zebedee quill's mum asked")
    assert log()[-1][-1] == "… left; …'s mum asked"


def test_a_restore_withdraws_only_the_rights_lost_since_its_backup(club, boss):
    user, group = club.account("Ms Osei").user, Group.objects.get(name="Moderators")
    page, row = f"/admin/auth/user/{user.pk}/change/", User.objects.filter(pk=user.pk)
    saved = boss.post(page, {"is_staff": "on", "groups": group.pk}, follow=True)
    assert "“Ms Osei” was changed" in text_of(saved)
    boss.post(page, {})
    held = WITHDRAWN.read()
    boss.post(page, {"is_staff": "on", "groups": group.pk})

    # This data records the loss, so it is the later of the two.
    WITHDRAWN.apply(held, club.now)
    assert (row.get().is_staff, user.groups.count()) == (True, 1)
    models.StaffAction.objects.all().delete()
    WITHDRAWN.apply(held, club.now)
    assert (row.get().is_staff, user.groups.count()) == (False, 0)


def test_a_restore_doubles_no_line_or_notice_that_its_backup_has(club, boss):
    act(boss, player := club.guest(), "ban")
    for each in features.installed()[features.NAMES.index("moderation")].carried.values():
        each.apply(each.read(), club.now)
    assert [entry[1] for entry in log()] == ["ban", "rights"]
    assert player.notices.count() == 1
