"""A backup that is made during play, and what must be in it."""

from tests.cluster.crowd import CODES, Crowd, through
from tests.support.games import rows_of


def back_up_during_play(servers, back_up):
    """Each breaker, with the rows that had been acknowledged when the backup began."""
    with Crowd(servers, games=6) as crowd:
        crowd.get_going()
        promised = {breaker: breaker.acknowledged for breaker in crowd.breakers}
        back_up()
    return promised


def assert_whole(restored, promised):
    for breaker, acknowledged in promised.items():
        client = through(restored, breaker.client)
        codes = [row["code"] for row in rows_of(client.state(breaker.game))]
        assert codes == CODES[: max(len(codes), acknowledged)]
        won = client.send(breaker.game, "guess", round=1, row=len(codes) + 1, code="WWWW")
        assert won["status"] == "finished"
