"""The examples of docs/api.md, as a reader would type them."""

import doctest
import re
import subprocess

import pytest

from tests.services import program
from tests.system.site import ROOT

PAGE = ROOT / "docs/api.md"


@pytest.fixture
def served(sqlite_site, monkeypatch):
    sqlite_site.serve()
    monkeypatch.setenv("SITE", sqlite_site.url)
    monkeypatch.setenv("TOKEN", sqlite_site.token)


def test_the_python_examples_give_what_they_show(served):
    ran = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8", optionflags=doctest.NORMALIZE_WHITESPACE)

    assert ran.attempted
    assert not ran.failed


def test_the_curl_example_gives_what_it_shows(served):
    program("curl")
    [(command, shown)] = re.findall(r"^\$ (.+)\n(.+)", PAGE.read_text(encoding="utf-8"), re.MULTILINE)

    assert subprocess.check_output([program("sh"), "-c", command], text=True) == shown
