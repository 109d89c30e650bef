"""What players choose before they play, with the defaults of each mode."""

from dataclasses import asdict, dataclass, field, fields
from functools import lru_cache
from typing import Any, Literal

from games.engine.codes import PRESETS, Rules, check_range, is_proven
from games.engine.modes import MODES
from games.engine.modes import Mode as Mode
from games.engine.refusals import BadRequest

Role = Literal["maker", "breaker", "random"]
Ranking = Literal["fewest", "fastest", "skill"]
Pace = Literal["live", "slow"]
Visibility = Literal["feedback", "hidden", "public"]

STRANGERS_CLOCK = 300


@dataclass(frozen=True, slots=True)
class Options:
    """A game's complete options. `choose_options` checks a player's choices and adds defaults."""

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
    pace: Pace = "live"
    tiebreak: bool = False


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
    pace: Pace = "live",
    tiebreak: bool = False,
) -> Options:
    if pace == "slow":
        _check_slow(mode, clock=clock is not None, lobby=lobby, rated=rated)
    among_strangers = lobby or rated
    options = Options(
        mode=mode,
        rules=Rules(pegs, colours, rows, repeats),
        rounds=MODES[mode].default_rounds if rounds is None else rounds,
        seats=MODES[mode].fewest_seats if seats is None else seats,
        role=role,
        ranking=ranking,
        boards="hidden" if among_strangers else boards,
        clock=STRANGERS_CLOCK if among_strangers and clock is None else clock,
        listed=not MODES[mode].solo if listed is None else listed,
        lobby=lobby,
        rated=rated,
        pace=pace,
        tiebreak=tiebreak and not MODES[mode].solo,
    )
    _check_ranges(options)
    MODES[mode].check(options)
    if ranking == "skill":
        _check_skill(options)
    if rated:
        _check_rated(options)
    return options


def _check_ranges(options: Options) -> None:
    least, most = MODES[options.mode].fewest_seats, MODES[options.mode].most_seats
    if least == most != options.seats:
        raise BadRequest("seats must be %(most)s in a %(mode)s game.", most=most, mode=options.mode)
    check_range("seats", options.seats, least, most)
    check_range("rounds", options.rounds, 1, 10)
    if options.clock is not None:
        check_range("clock", options.clock, 10, 3600)


def _check_slow(mode: Mode, **asked_for: bool) -> None:
    if not MODES[mode].may_be_slow:
        raise BadRequest("pace can be slow only in a duel or a swap.")
    for name, asked in asked_for.items():
        if asked:
            raise BadRequest("%(name)s cannot be used in a slow game.", name=name)


def _check_skill(options: Options) -> None:
    if not MODES[options.mode].may_be_judged:
        raise BadRequest("ranking can be skill only in a race or a swap.")
    if not is_proven(options.rules):
        raise BadRequest(
            "ranking can be skill only on a board whose reviews are proven, such as Classic."
        )


def _check_rated(options: Options) -> None:
    if options.seats != 2 or MODES[options.mode].rating is None:
        raise BadRequest("A rated game is a duel, a swap or a race between two players.")
    if options.rules != PRESETS["classic"]:
        raise BadRequest("A rated game uses the Classic board: 4 pegs, 6 colours, 12 guesses.")


@lru_cache(maxsize=1024)
def flatten(options: Options) -> dict[str, Any]:
    """Return the options and the board's rules in one flat dict, for views and for storage."""
    named = asdict(options)
    return {**named.pop("rules"), **named}


def unflatten(named: dict[str, Any]) -> Options:
    board = [each.name for each in fields(Rules)]
    rest = {name: value for name, value in named.items() if name not in board}
    return Options(rules=Rules(*(named[name] for name in board)), **rest)
