"""Draws the manual's pictures from the sample group: `make screenshots`. It needs Chromium on the PATH."""

import re
import shutil
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import Page, sync_playwright

IMAGES = Path(__file__).parent / "images"
WIDTH, HEIGHT, SCALE = 360, 680, 1.5
GAP, CORNER = 24, 28
PLAYERS = ("Arta", "Besnik", "Daan", "Priya")
# Who went out, and what the others had left.
ROUNDS = [("Priya", "23", "8", "41"), ("Arta", "17", "30", "6"), ("Daan", "4", "12", "19")]


@contextmanager
def demo() -> Iterator[str]:
    """The link that signs in to a throw-away site."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "tracker", "serve", "--demo", "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield next(found[1] for line in server.stdout or () if (found := re.search(r"kept: (\S+)", line)))
        finally:
            server.terminate()


def start_zhol(page: Page) -> None:
    page.goto(f"{page.url}matches/new/?game=zhol")
    for box in page.locator(".seats input").all():
        box.uncheck()
    for name in PLAYERS:
        page.get_by_role("checkbox", name=name).check()
    page.get_by_role("button", name="Start the match").click()


def enter(page: Page, went_out: str, *left: str) -> None:
    page.get_by_label(f"{went_out} went out").check()
    for name, points in zip((name for name in PLAYERS if name != went_out), left, strict=False):
        page.get_by_label(f"Points for {name}").fill(points)


def shot(page: Page) -> Image.Image:
    page.evaluate("document.activeElement.blur(); document.querySelector('.notice.success')?.remove()")
    page.wait_for_load_state("networkidle")
    page.wait_for_timeout(1500)
    return Image.open(BytesIO(page.screenshot()))


def screens(page: Page) -> Iterator[Image.Image]:
    group = page.url
    start_zhol(page)
    for number, round_ in enumerate(ROUNDS, 1):
        enter(page, *round_)
        page.get_by_role("button", name="Save", exact=True).click()
        page.get_by_text(f"Round {number} saved.").wait_for()
    enter(page, "Besnik", "10+7", "26")
    page.get_by_role("group", name="Priya").get_by_label("Never opened").check()
    yield shot(page)
    page.get_by_text("More for this match").click()
    page.get_by_role("button", name="Finish now").click()
    page.get_by_role("button", name="Save and finish").click()
    page.get_by_role("button", name="Share").first.wait_for()
    page.evaluate("scrollTo(0, 0)")
    yield shot(page)
    page.goto(f"{group}stats/")
    yield shot(page)


def side_by_side(pictures: list[Image.Image]) -> Image.Image:
    width, height = pictures[0].size
    corners = Image.new("L", (width, height))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, width - 1, height - 1), CORNER, fill=255)
    row = Image.new("RGBA", ((width + GAP) * len(pictures) - GAP, height))
    for place, picture in enumerate(pictures):
        row.paste(picture, (place * (width + GAP), 0), corners)
    return row


def main() -> None:
    with demo() as link, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT}, device_scale_factor=SCALE, is_mobile=True)
        page.goto(link)
        side_by_side(list(screens(page))).save(IMAGES / "phones.png", optimize=True)


if __name__ == "__main__":
    main()
