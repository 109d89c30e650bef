"""Two taps at once, on a running server."""

from concurrent.futures import ThreadPoolExecutor

from games.engine.puzzles import LESSONS
from tests.support.puzzles import answer_to


def test_asking_twice_deals_one_puzzle_and_answering_twice_rates_once(server):
    player = server.guest()
    for _ in range(LESSONS):
        player.ok("POST", f"/puzzles/{player.ok('POST', '/puzzles/next')['id']}/give-up")
    with ThreadPoolExecutor(6) as taps:
        for _ in range(5):
            dealt = list(taps.map(lambda _: player.ok("POST", "/puzzles/next"), range(6)))
            (puzzle_id,) = {puzzle["id"] for puzzle in dealt}
            body, path = {"code": answer_to(dealt[0])}, f"/puzzles/{puzzle_id}/answer"
            sent = [taps.submit(player.ok, "POST", path, json=body) for _ in range(6)]
            results = [each.result()["player"] for each in sent]
            (change,) = [each["change"] for each in results if each["change"] is not None]
            assert {each["rating"] for each in results} == {dealt[0]["player"]["rating"] + change}
