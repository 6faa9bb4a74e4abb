"""Things that lie on the table. The fonts have no such symbols, so they are shapes."""

from tracker.images import palette
from tracker.images.canvas import Canvas
from tracker.images.fonts import drawable
from tracker.images.lettering import Style, fit, syllables

CROWN = ((0.13, 1), (0.03, 0.16), (0.3, 0.56), (0.5, 0), (0.7, 0.56), (0.97, 0.16), (0.87, 1))
CROWN_TIPS = (CROWN[1], CROWN[3], CROWN[5])
TILE_SHAPE = 1.36


def crown(canvas: Canvas, x: float, y: float, width: float, colour: str = palette.GOLD) -> None:
    """A crown around the point (x, y)."""
    left, top, height = x - width / 2, y - width * 0.34, width * 0.58
    canvas.polygon((left, top, width, height), CROWN, colour)
    for across, down in CROWN_TIPS:
        canvas.disc(left + across * width, top + down * height, width * 0.075, colour)
    canvas.rounded((left + width * 0.13, top + width * 0.63, width * 0.74, width * 0.12), width * 0.04, colour)


def tile(canvas: Canvas, left: float, top: float, width: float, face: str, colour: str) -> None:
    """An ivory tile with a figure above its thumb hollow."""
    height, radius, middle = width * TILE_SHAPE, width * 0.16, left + width / 2
    canvas.rounded((left, top + width * 0.08, width, height), radius, "#bfb391")
    canvas.rounded((left, top, width, height), radius, "#fffdf5")
    canvas.write(fit(face, Style(width * 0.66, colour, 800), width * 0.8, 0.4), middle, top + height * 0.37, "centre")
    canvas.disc(middle, top + height * 0.79, width * 0.11, palette.PAPER_UNDER)


def counter(canvas: Canvas, x: float, y: float, radius: float, name: str, colour: int) -> None:
    """A player's counter: their colour, with their initial on it."""
    canvas.disc(x, y, radius, palette.player_colour(colour))
    canvas.write(fit(initial(name), Style(radius * 1.1, "#ffffff", 750), radius * 1.45, 0.3), x, y, "centre")


def initial(name: str) -> str:
    return next((piece.upper() for piece in syllables(drawable(name)) if piece[0].isalnum()), "")


def legible(name: str, stand_in: str) -> str:
    """The name as a card can show it, or `stand_in` where no letter of it can be drawn."""
    shown = drawable(name)
    return shown if shown == name or initial(shown) else stand_in
