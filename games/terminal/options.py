"""The options that describe a board. The engine checks their ranges."""

from typing import Annotated

import typer

Pegs = Annotated[int, typer.Option("--pegs", help="Pegs in a code, 2 to 8.")]
Colours = Annotated[int, typer.Option("--colours", "--colors", help="Colours in play, 2 to 10.")]
Rows = Annotated[int, typer.Option("--rows", help="Rows on the board, 1 to 20.")]
Repeats = Annotated[
    bool, typer.Option("--repeats/--no-repeats", help="Whether a code may use a colour twice.")
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
