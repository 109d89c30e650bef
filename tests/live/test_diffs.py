"""A page on the lighter feed holds exactly the whole state, whatever is skipped or dropped."""

import itertools
import json
import subprocess
from collections import Counter
from pathlib import Path
from random import Random

from games import engine
from games.engine.rows_added import RowsAdded, rows_added, with_rows
from games.live.outbox import Outbox
from games.live.rooms import Listener
from games.play.sockets.lobby import LightFeed
from games.play.sockets.room import GameRoom
from games.runtime import clock
from tests.support.tables import PEOPLE, random_course, random_table


class SlowOutbox(Outbox):
    """Sends only when told to."""

    def _wake(self):
        pass

    def take(self):
        text, self._state = self._state, None
        return text and json.loads(text)


def follow(node, sockets):
    script = Path(__file__).parents[1] / "js" / "follow.js"
    done = subprocess.run([node, script], input=json.dumps(sockets), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[:3000]


def test_a_game_after_any_run_of_changes_drops_and_reconnects(node, monkeypatch):
    rng, sockets = Random(0), []
    for seed in range(180):
        table, room, pages = random_table(seed), GameRoom("g"), {}
        monkeypatch.setattr(clock, "now", lambda table=table: table.now)
        for game in random_course(table):
            # A room skips versions when another process makes them quickly.
            if rng.random() < 0.15:
                continue
            room.show(game)
            for viewer in (engine.SPECTATOR, *(engine.Viewer(p.id) for p in PEOPLE[:3])):
                if viewer not in pages or rng.random() < 0.05:
                    room.listeners.discard(pages.get(viewer, (None,))[0])
                    listener = Listener(SlowOutbox(None), None, viewer, "", wants_changes=True)
                    pages[viewer] = listener, []
                    sockets.append(pages[viewer][1])
                    room.admit(listener, game)
                listener, frames = pages[viewer]
                if rng.random() < 0.7:
                    whole = {"type": "state", "state": engine.view(game, viewer, table.now)}
                    frames.append([listener.outbox.take(), whole])
    kinds = Counter(frame["type"] for frames in sockets for frame, _ in frames)
    assert kinds["changes"] > 1000 and kinds["state"] > 300
    follow(node, sockets)


def test_a_frame_that_does_not_follow_on_is_not_applied(node):
    first = {"type": "state", "state": {"version": 3}}
    gap = {"type": "changes", "after": 4, "set": [[["state", "version"], 5]]}
    follow(node, [[[first, first], [gap, None]], [[gap, None]]])


def test_the_lobby_keeps_to_its_allowance_and_stays_whole(node):
    rng, feed, outbox, frames, size = Random(0), LightFeed(5), SlowOutbox(None), [], 0
    feed.outboxes.add(outbox)

    def games(most):
        ids = rng.sample(range(40), rng.randint(0, most))
        return [{"id": str(n), "watchers": rng.randrange(2), "seats": "x" * 900} for n in ids]

    for second in range(600):
        snapshot = {"type": "lobby", "open": games(20), "live": games(24), "online": second}
        feed.show(snapshot, second)
        if frame := outbox.take():
            whole = json.loads(feed.frame)
            assert {game["id"] for game in whole["open"]} == {g["id"] for g in snapshot["open"]}
            assert len(whole["live"]) == min(5, len(snapshot["live"]))
            frames.append([frame, whole])
            size += len(json.dumps(frame, separators=",:"))
    assert len(frames) > 20 and size / 600 < 1000
    follow(node, [frames])


def test_another_process_repeats_a_plain_guess_exactly_and_reads_anything_else():
    repeated = Counter()
    for seed in range(120):
        course = list(random_course(random_table(seed)))
        for old, new in [
            *itertools.pairwise(course),
            *zip(course, course[2:], strict=False),
        ]:
            if added := rows_added(old, new):
                assert with_rows(old, RowsAdded(*json.loads(json.dumps(added)))) == new
                assert all(exact < new.options.rules.pegs for _, _, exact, *_ in added.rows)
            repeated[added is not None] += 1
    assert min(repeated[True], repeated[False]) > 100
