"""What a table chooses before it plays, with the defaults of each mode."""

from dataclasses import dataclass, field
from typing import Literal

from games.engine.codes import PRESETS, Rules, check_range
from games.engine.refusals import BadRequest

Mode = Literal["solo", "duel", "race"]
Role = Literal["maker", "breaker", "random"]
Ranking = Literal["fewest", "fastest"]
Visibility = Literal["feedback", "hidden", "public"]

STRANGERS_CLOCK = 300
_SEATS: dict[Mode, tuple[int, int]] = {"solo": (1, 1), "duel": (2, 2), "race": (2, 30)}


@dataclass(frozen=True, slots=True)
class Options:
    """Settled options. `choose_options` makes them from what a player asked for."""

    mode: Mode
    rules: Rules = field(default_factory=Rules)
    rounds: int = 1
    seats: int = 1
    role: Role = "maker"
    ranking: Ranking = "fewest"
    boards: Visibility = "feedback"
    clock: int | None = None
    listed: bool = False
    lobby: bool = False
    rated: bool = False


def choose_options(
    mode: Mode,
    *,
    pegs: int = 4,
    colours: int = 6,
    rows: int = 12,
    repeats: bool = True,
    rounds: int | None = None,
    seats: int | None = None,
    role: Role = "maker",
    ranking: Ranking = "fewest",
    boards: Visibility = "feedback",
    clock: int | None = None,
    listed: bool | None = None,
    lobby: bool = False,
    rated: bool = False,
) -> Options:
    among_strangers = lobby or rated
    options = Options(
        mode=mode,
        rules=Rules(pegs, colours, rows, repeats),
        rounds=(2 if mode == "duel" else 1) if rounds is None else rounds,
        seats=_SEATS[mode][0] if seats is None else seats,
        role=role,
        ranking=ranking,
        boards="hidden" if among_strangers else boards,
        clock=STRANGERS_CLOCK if among_strangers and clock is None else clock,
        listed=mode != "solo" if listed is None else listed,
        lobby=lobby,
        rated=rated,
    )
    _check_table(options)
    if rated:
        _check_rated(options)
    return options


def _check_table(options: Options) -> None:
    least, most = _SEATS[options.mode]
    if least == most != options.seats:
        raise BadRequest(f"seats must be {most} in a {options.mode} game.")
    check_range("seats", options.seats, least, most)
    check_range("rounds", options.rounds, 1, 10)
    if options.clock is not None:
        check_range("clock", options.clock, 10, 3600)
    if options.mode == "duel" and options.rounds > 1 and options.rounds % 2:
        raise BadRequest("rounds must be 1 or even in a duel, so that both set as many codes.")
    if options.mode == "solo" and options.rounds != 1:
        raise BadRequest("rounds must be 1 in a solo game.")
    if options.mode == "solo" and options.lobby:
        raise BadRequest("A solo game has no seat to offer in the lobby.")


def _check_rated(options: Options) -> None:
    if options.seats != 2:
        raise BadRequest("A rated game is a duel or a race between two players.")
    if options.rules != PRESETS["classic"]:
        raise BadRequest("A rated game uses the Classic board: 4 pegs, 6 colours, 12 rows.")
    if options.mode == "duel" and options.rounds % 2:
        raise BadRequest("A rated duel has an even number of rounds.")
