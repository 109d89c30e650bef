"""One form closes a case and carries out its consequence, and both sides are told."""

import csv
import re
from uuid import uuid4

import pytest

from games import models
from games.accounts.actions import merging, restoring
from games.accounts.actions.erasing import erase
from games.engine.refusals import Forbidden
from games.moderation.actions import acts, cases
from games.moderation.actions.judging import DAY
from games.moderation.queries.cases import served_bans
from games.runtime.clock import as_datetime
from games.staff.orders import Order
from games.store import locks
from tests.moderation.test_secrecy import rewrite
from tests.support.staff import judge, log, staff_in, text_of, url_of
from tests.support.visitors import body_of

DEALT_WITH = "Staff have dealt with your report."


def reported(club, reason="cheating", accused=None, **options):
    ada, bo = club.account(f"Ada{models.Player.objects.count()}"), accused or club.account("Bo")
    club.now += 1
    game = club.race({bo: 1, ada: 2}, **options)
    return cases.report(game.id, ada.id, bo.id, reason, "", club.now)


def told(club, player):
    return text_of(club.browser(player).get("/rules"))


def stored(player):
    return models.Player.objects.get(id=player.id)


def end_bans(club):
    for key in served_bans(club.now):
        acts.end_served_ban(key, club.now)


@pytest.mark.parametrize(
    ("verdict", "logged", "sentence"),
    [
        ("dismissed", ["dismiss"], None),
        ("warning", ["warn", "uphold"], "you may be banned. The reason is cheating."),
        ("new_name", ["reset_name", "uphold"], "gave you a new one"),
        ("ban_week", ["ban", "uphold"], "You are banned from playing until"),
        ("ban", ["ban", "uphold"], "You have been banned from playing on this site."),
    ],
)
def test_a_verdict_sent_twice_acts_once_and_tells_both_sides(club, boss, verdict, logged, sentence):
    report, key = reported(club), uuid4()
    assert [judge(boss, report, verdict, key=key).status_code for _ in "12"] == [302, 302]
    assert [entry[1] for entry in log()] == logged
    assert sentence in told(club, report.player) if sentence else not report.player.notices.exists()
    assert DEALT_WITH in told(club, report.reporter)
    assert list(report.reporter.notices.values_list("kind", "about", "until")) == [
        ("report", "", None)
    ]


def test_the_second_moderator_changes_nothing(club, boss):
    report = reported(club)
    judge(boss, report, "warning")
    page = text_of(judge(staff_in("Moderators"), report, "ban"))
    assert "already closed" in page
    assert "Upheld by boss, with a warning" in page
    assert not stored(report.player).banned


def test_a_ruling_is_carried_out_whole_or_not_at_all(club, boss):
    report = reported(club, rated=True)
    assert "Give a reason" in text_of(judge(boss, report, "ban", reason="\x07", void="on"))
    assert "has no consequence" in text_of(judge(boss, report, "dismissed", void="on"))
    reviewer = staff_in("Reviewers")
    assert "Close the case" not in text_of(reviewer.get(url_of(report)))
    assert judge(reviewer, report, "ban").status_code == 403
    assert (log(), stored(report.player).banned, models.Notice.objects.count()) == ([], False, 0)

    judge(boss, report, "ban_day", void="on")
    assert [entry[1] for entry in log()] == ["ban", "void", "uphold"]
    assert models.Game.objects.get().voided
    assert "do not count" in told(club, report.player)


def test_a_moderator_may_close_a_rivals_case_but_not_punish_them(club):
    report, mo = reported(club), club.account("Mo")
    mo.user.is_staff = True
    mo.user.save()
    mo.user.groups.set(mo.user.groups.model.objects.filter(name="Moderators"))
    club.table("duel", mo, report.player)
    browser = club.browser(mo)
    assert "with a ban" not in text_of(browser.get(url_of(report)))
    assert "You have a part in this" in text_of(judge(browser, report, "ban_day"))
    assert judge(browser, report, "upheld").status_code == 302


@pytest.mark.slow
def test_a_timed_ban_shortens_no_other_and_ends_by_itself(club, boss):
    first = reported(club)
    bo = first.player
    second, third = reported(club, accused=bo), reported(club, accused=bo)
    judge(boss, first, "ban_week")
    end = stored(bo).banned_until
    assert 7 * DAY - 60 < end.timestamp() - club.now <= 7 * DAY
    assert judge(boss, second, "ban_day").url == url_of(third)
    club.now = end.timestamp() - 1
    end_bans(club)
    with pytest.raises(Forbidden, match=f"until {end:%Y-%m-%d %H:%M} UTC"):
        locks.active(stored(bo))
    club.now += 1
    end_bans(club)
    assert "Your ban is over" in told(club, bo)

    # Staff make a ban permanent after the step has seen it end, and before the step acts.
    acts.ban(bo, Order("boss", "Again.", club.now - DAY), DAY)
    judge(boss, third, "ban")
    acts.end_served_ban(bo.id, club.now)
    assert (stored(bo).banned, stored(bo).banned_until) == (True, None)


def test_a_restore_keeps_each_bans_end(club):
    timed, served, for_good = club.guest(), club.guest(), club.guest()
    for player, seconds in ((timed, 7 * DAY), (served, DAY), (for_good, None)):
        acts.ban(player, Order("boss", "Rude.", club.now), seconds)
    end, carried = stored(timed).banned_until, restoring.CARRIED["bans"]
    value = carried.read()
    models.Player.objects.update(banned=False, banned_until=None)
    models.Player.objects.filter(id=for_good.id).update(banned=True, banned_until=as_datetime(0))
    carried.apply(value, club.now + 2 * DAY)
    found = [(row.banned, row.banned_until) for row in map(stored, (timed, served, for_good))]
    assert found == [(True, end), (False, None), (True, None)]


@pytest.mark.slow
def test_a_warning_follows_a_merge_is_downloaded_and_goes_at_erasure(club, boss):
    report, account = reported(club, accused=club.guest()), club.account("Cy")
    judge(boss, report, "warning")
    merging.merge(report.player_id, account.id, club.now)
    browser, notice = club.browser(account), account.notices.get()
    club.browser(report.reporter).post(f"/notices/{notice.id}/read")
    assert "a warning" in told(club, account)
    assert browser.post(f"/notices/{notice.id}/read", {"next": "//example.org"}).url == "/"
    assert "a warning" not in told(club, account)
    (line,) = csv.DictReader(body_of(browser.get("/account/notices.csv")).splitlines())
    assert (line["kind"], line["about"]) == ("warning", "cheating")
    erase(account, club.now)
    assert not account.notices.exists()


def test_the_page_of_a_game_in_play_has_thinking_times_and_no_secret(club, boss):
    ada, bo = club.guest(), club.guest()
    game = club.table("race", ada, bo)
    rewrite(models.Round, [game], secret="GPOB")
    club.guess(game, bo, "RRRR")
    club.now += 42
    club.guess(game, bo, "RRRR")
    report = cases.report(game.id, ada.id, bo.id, "cheating", "", club.now)

    def evidence(secret):
        rewrite(models.Round, [game], secret=secret)
        return boss.get(url_of(report)).text.partition('class="case"')[2].partition("<form")[0]

    assert re.search(r'class="note thought">4\d s<', evidence("GPOB"))
    assert evidence("GPOB") == evidence("YYOB")
