"""What every page must pass."""

from axe_playwright_python.sync_playwright import Axe


def assert_fits(page):
    page.wait_for_load_state()
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"], page.url


def assert_sound(page):
    """Nothing scrolls sideways, and axe finds nothing serious in light or in dark."""
    assert_fits(page)
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        found = Axe().run(page).response["violations"]
        serious = [
            (fault["id"], [node["html"] for node in fault["nodes"]])
            for fault in found
            if fault["impact"] in ("serious", "critical")
        ]
        assert serious == [], f"{page.url} in {scheme}"
