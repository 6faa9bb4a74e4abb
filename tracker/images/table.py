"""What every card has: the felt, a heading on it, and a score pad."""

from functools import cache

from PIL import Image, ImageOps

from tracker.images import palette
from tracker.images.canvas import Canvas
from tracker.images.lettering import Style, fit
from tracker.images.pieces import tile

WIDTH, HEIGHT = 1200, 630
MARGIN = 64
FELT_ROOM = 440
PAD_LEFT, PAD_TOP, PAD_WIDTH, PAD_HEIGHT = 548, 40, 604, 542
BINDING = 64
PAGE_TOP, PAGE_HEIGHT = PAD_TOP + BINDING, PAD_HEIGHT - BINDING
PAGE_LEFT, PAGE_RIGHT = PAD_LEFT + 32, PAD_LEFT + PAD_WIDTH - 32


def lay_table(title: str, subtitle: str, pad_left: str, pad_right: str) -> Canvas:
    """A card with its heading, and with two captions on the binding of an empty pad."""
    canvas = Canvas(_bare_table().copy())
    canvas.write(fit(title, Style(42, palette.PAPER, 750), FELT_ROOM, 0.6), MARGIN, 76)
    canvas.write(fit(subtitle, Style(26, palette.CHALK), FELT_ROOM, 0.8), MARGIN, 126)
    caption, middle = Style(25, "#ffffff", 650), PAD_TOP + BINDING / 2
    right = fit(pad_right, caption, 250)
    canvas.write(right, PAGE_RIGHT, middle, "right")
    canvas.write(fit(pad_left, caption, PAGE_RIGHT - PAGE_LEFT - right.width - 24), PAGE_LEFT, middle)
    return canvas


@cache
def _bare_table() -> Image.Image:
    lamplight = Image.radial_gradient("L").resize((WIDTH, HEIGHT), Image.Resampling.BILINEAR, (70, 66, 250, 200))
    canvas = Canvas(ImageOps.colorize(lamplight, palette.FELT_LIT, palette.FELT_DEEP, palette.FELT, 0, 190, 85))
    _pad(canvas)
    _wordmark(canvas)
    return canvas.image


def _pad(canvas: Canvas) -> None:
    canvas.shadow((PAD_LEFT, PAD_TOP + 18, PAD_WIDTH, PAD_HEIGHT), 14)
    for drop, colour in ((12, "#c9be9e"), (6, palette.PAPER_UNDER), (0, palette.PAPER)):
        canvas.rounded((PAD_LEFT + drop / 2, PAGE_TOP - 20, PAD_WIDTH - drop, PAGE_HEIGHT + 20 + drop), 16, colour)
    canvas.rounded((PAD_LEFT, PAD_TOP, PAD_WIDTH, BINDING), 16, palette.ACCENT)
    canvas.block((PAD_LEFT, PAGE_TOP - 20, PAD_WIDTH, 20), palette.ACCENT)


def _wordmark(canvas: Canvas) -> None:
    """The name as two melds of four tiles."""
    inks = (palette.ACCENT,) * 4 + (palette.INK, palette.PLAYERS[0], palette.PLAYERS[4], palette.ACCENT)
    for index, (letter, ink) in enumerate(zip("MELDBOOK", inks, strict=True)):
        left, top = MARGIN + index * 44 + index // 4 * 10, 532
        canvas.shadow((left, top + 8, 40, 54), 4)
        tile(canvas, left, top, 40, letter, ink)
