"""Chases on a running server."""


def breaking_chase(server, code="ROGY", **options):
    """Return the id, maker and breaker of a chase whose first code is set."""
    maker, breaker = server.guest(), server.guest()
    game = maker.create(mode="chase", **options)["id"]
    if breaker.send(game, "join")["status"] == "waiting":
        for player in (maker, breaker):
            player.send(game, "ready", round=1)
    maker.send(game, "set_code", round=1, code=code)
    return game, maker, breaker


def board_of(state):
    return state["rounds"][-1]["boards"][0]


def play_chase(game, maker, breaker, *turns):
    """Play round 1 from its first row. Each turn is a guess and the code that answers it."""
    for row, (guess, held) in enumerate(turns, 1):
        breaker.send(game, "guess", round=1, row=row, code=guess)
        maker.send(game, "answer", round=1, row=row, code=held)
