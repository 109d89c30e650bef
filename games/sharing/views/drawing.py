"""Drawing a scene as a PNG. There is no text in it, so it needs no font.

Smoothing edges and compressing full colour are slow. Each shape is therefore smoothed once and
kept, in one palette of 256 colours, and a picture only pastes those shapes together.
"""

from functools import cache, lru_cache
from io import BytesIO
from threading import Lock
from typing import Literal

from cachetools import LRUCache, cached
from PIL import Image, ImageColor, ImageDraw

from games.engine.codes import LETTERS
from games.sharing.views.scenes import HEIGHT, WIDTH, Guess, Panel, Scene

# These are the light theme's colours in theme.css, and the pegs' colours in the board's styles.
PAGE, BOARD, WELL, LIP, FACE_DOWN = "#f5f1e8", "#e8dfcc", "#d8ccb3", "#cbbd9f", "#b3a68c"
INK, SHIELD, ACCENT, RIM = "#211e19", "#173f39", "#17594f", "#8a7f6a"
FILLS = {
    "R": "#bc0001",
    "O": "#ed8d21",
    "Y": "#ffe12b",
    "G": "#50b584",
    "B": "#236add",
    "P": "#602a7d",
    "W": "#f7f7f4",
    "K": "#1c1f22",
    "C": "#4ae1ff",
    "M": "#df479c",
}

CACHE_BYTES = 4 * 2**20
SMOOTHING = 3
PANEL_WIDTH, PANEL_HEIGHT, PANEL_GAP, PADDING, SHIELD_HEIGHT = 356, 384, 28, 14, 68
ROWS_HEIGHT = PANEL_HEIGHT - SHIELD_HEIGHT - 3 * PADDING + 6
FEWEST_ROWS = 5

Look = Literal["peg", "face down", "disc", "ring"]


@cached(LRUCache(CACHE_BYTES, getsizeof=len), lock=Lock())
def png_of(scene: Scene) -> bytes:
    picture = _box(WIDTH, HEIGHT, 0, PAGE, PAGE).copy()
    count = len(scene.panels)
    left = (WIDTH - count * PANEL_WIDTH - (count - 1) * PANEL_GAP) // 2
    rows = max(FEWEST_ROWS, *(len(panel.guesses) for panel in scene.panels))
    for number, panel in enumerate(scene.panels):
        corner = left + number * (PANEL_WIDTH + PANEL_GAP), (HEIGHT - PANEL_HEIGHT) // 2
        picture.paste(_panel(panel, scene.pegs, rows), corner)
    if count == 1:
        _paste_colours(picture, scene.colours, left)
    file = BytesIO()
    picture.save(file, "PNG", compress_level=2)
    return file.getvalue()


def _paste_colours(picture: Image.Image, colours: int, margin: int) -> None:
    """Fill the margins beside a lone board with the colours that the game is played with."""
    half = (colours + 1) // 2
    pitch = min(116, PANEL_HEIGHT // half)
    for side, letters in enumerate((LETTERS[:half], LETTERS[half:colours])):
        for place, letter in enumerate(letters):
            x = margin // 2 + (22 if place % 2 else -22)
            y = (HEIGHT + pitch * (2 * place + 1 - len(letters))) // 2
            peg = _circle(pitch * 4 // 5, "peg", FILLS[letter], PAGE)
            _paste_at(picture, peg, WIDTH - x if side else x, y)


def _panel(panel: Panel, pegs: int, rows: int) -> Image.Image:
    drawn = _box(PANEL_WIDTH, PANEL_HEIGHT, 24, BOARD, PAGE, ACCENT if panel.won else None).copy()
    inner = PANEL_WIDTH - 2 * PADDING
    drawn.paste(_box(inner, SHIELD_HEIGHT, 14, SHIELD, BOARD), (PADDING, PADDING))
    pitch = min(58, (inner - PADDING) // pegs)
    code = _code(panel.secret, pegs, pitch * 7 // 8, SHIELD)
    _paste_line(drawn, code, PANEL_WIDTH // 2, PADDING + SHIELD_HEIGHT // 2, pitch)
    height = ROWS_HEIGHT // rows
    for row in range(rows):
        guess = panel.guesses[row] if row < len(panel.guesses) else None
        y = SHIELD_HEIGHT + 2 * PADDING - 3 + row * height + height // 2
        _paste_row(drawn, guess, pegs, y, height)
    return drawn


def _paste_row(drawn: Image.Image, guess: Guess | None, pegs: int, y: int, height: int) -> None:
    key_pitch = min(22, height * 2 // 3, 112 // pegs)
    well_width = key_pitch * pegs + 12
    room = PANEL_WIDTH - 3 * PADDING - well_width
    pitch = min(height, room // pegs)
    x = (PANEL_WIDTH - pitch * pegs - PADDING - well_width) // 2 + pitch * pegs // 2
    if guess is None:
        _paste_line(drawn, [_circle(pitch // 3, "disc", LIP, BOARD)] * pegs, x, y, pitch)
    else:
        _paste_line(drawn, _code(guess.code, pegs, pitch * 7 // 8, BOARD), x, y, pitch)
    x += pitch * pegs // 2 + PADDING + well_width // 2
    _paste_at(drawn, _box(well_width, min(40, height - 4), 8, WELL, BOARD), x, y)
    if guess and guess.keys:
        (exact, misplaced), size = guess.keys, key_pitch * 4 // 5
        keys = [_circle(size, "disc", INK, WELL)] * exact
        _paste_line(drawn, keys + [_circle(size, "ring", INK, WELL)] * misplaced, x, y, key_pitch)


def _code(code: str | None, pegs: int, size: int, ground: str) -> list[Image.Image]:
    if code is None:
        return [_circle(size, "face down", FACE_DOWN, ground)] * pegs
    return [_circle(size, "peg", FILLS[letter], ground) for letter in code]


def _paste_line(onto: Image.Image, shapes: list[Image.Image], x: int, y: int, pitch: int) -> None:
    """Paste shapes side by side, with the middle of their line at (x, y)."""
    for place, shape in enumerate(shapes):
        _paste_at(onto, shape, x + pitch * (2 * place + 1 - len(shapes)) // 2, y)


def _paste_at(onto: Image.Image, shape: Image.Image, x: int, y: int) -> None:
    onto.paste(shape, (x - shape.width // 2, y - shape.height // 2))


@lru_cache(maxsize=512)
def _circle(size: int, look: Look, fill: str, ground: str) -> Image.Image:
    side = size * SMOOTHING
    large, bounds = Image.new("RGB", (side, side), ground), (0, 0, side - 1, side - 1)
    pen = ImageDraw.Draw(large)
    if look == "ring":
        pen.ellipse(bounds, outline=fill, width=side // 5)
    elif look == "disc":
        pen.ellipse(bounds, fill)
    elif look == "peg":
        pen.ellipse(bounds, fill, RIM, SMOOTHING)
    else:
        hatched, mask = Image.new("RGB", large.size, fill), Image.new("1", large.size)
        for start in range(0, 2 * side, side // 3):
            ImageDraw.Draw(hatched).line((start, 0, start - side, side), LIP, side // 10)
        ImageDraw.Draw(mask).ellipse(bounds, 1)
        large.paste(hatched, mask=mask)
    return _smoothed(large)


@lru_cache(maxsize=64)
def _box(
    width: int, height: int, radius: int, fill: str, ground: str, edge: str | None = None
) -> Image.Image:
    large = Image.new("RGB", (width * SMOOTHING, height * SMOOTHING), ground)
    bounds = 0, 0, large.width - 1, large.height - 1
    ImageDraw.Draw(large).rounded_rectangle(bounds, radius * SMOOTHING, fill, edge, 5 * SMOOTHING)
    return _smoothed(large)


def _smoothed(large: Image.Image) -> Image.Image:
    return large.reduce(SMOOTHING).quantize(palette=_palette(), dither=Image.Dither.NONE)


@cache
def _palette() -> Image.Image:
    """Return an image whose palette blends each pair of colours that meet at an edge."""
    pairs = [(RIM, other) for other in (*FILLS.values(), PAGE, BOARD, SHIELD)]
    pairs += [(ACCENT, PAGE), (ACCENT, BOARD), (SHIELD, BOARD), (SHIELD, FACE_DOWN), (INK, WELL)]
    pairs += [(BOARD, PAGE), (BOARD, WELL), (BOARD, FACE_DOWN), (LIP, FACE_DOWN)]
    steps = 256 // len(pairs) - 1
    palette = Image.new("P", (1, 1))
    palette.putpalette(
        [
            round(start + (end - start) * step / steps)
            for first, second in pairs
            for step in range(steps + 1)
            for start, end in zip(ImageColor.getrgb(first), ImageColor.getrgb(second), strict=True)
        ]
    )
    return palette
