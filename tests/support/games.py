"""Games on a running server, brought to the point where a test begins."""


def breaking_duel(server, code="ROGY", **options):
    """The id, maker and breaker of a duel whose first code is set."""
    maker, breaker = server.guest(), server.guest()
    game = maker.create(mode="duel", **options)["id"]
    if breaker.send(game, "join")["status"] == "waiting":
        for player in (maker, breaker):
            player.send(game, "ready", round=1)
    maker.send(game, "set_code", round=1, code=code)
    return game, maker, breaker


def rows_of(state, board=0):
    return state["rounds"][-1]["boards"][board]["rows"]


def wrong_code(secret):
    return ("O" if secret[0] == "R" else "R") + secret[1:]
