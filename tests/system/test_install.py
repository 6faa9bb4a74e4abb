"""Installed outside the checkout, in an environment of its own, Meldbook has all that it needs."""

import os
import re
import subprocess
import sys
from urllib.parse import urljoin, urlsplit

import pytest
import requests
from django.conf import settings

from tests.services import program
from tests.system.release import RELEASES
from tests.system.released_site import check_everything, give_data
from tests.system.site import ROOT, Site
from tests.system.writers import new_match


def run(*command):
    ran = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert ran.returncode == 0, ran.stderr
    return ran.stdout


def uv(*arguments):
    return run(os.environ.get("UV") or program("uv"), *arguments)


def install(source, folder):
    """Gives the folder of the programs."""
    locked, environment = folder / "locked.txt", folder / "environment"
    # The locked versions, so that a release elsewhere cannot fail this test.
    uv("export", "--frozen", "--no-hashes", "--no-emit-project", "--output-file", locked)
    uv("venv", "--python", sys.executable, environment)
    uv("pip", "install", "--python", environment, "--constraints", locked, source)
    return environment / ("Scripts" if os.name == "nt" else "bin")


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    uv("build", "--wheel", "--out-dir", folder)
    [file] = folder.glob("*.whl")
    return file


@pytest.fixture(params=["wheel", "git"])
def installed(request, tmp_path):
    if request.param == "wheel":
        source = request.getfixturevalue("wheel")
    elif program("git") and (ROOT / ".git").exists():
        source = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("not a git clone")
    with Site(tmp_path / "site", programs=install(source, tmp_path)) as site:
        yield site


def test_an_installed_meldbook_does_the_main_job(installed):
    site = installed
    site.token = site.run("token", "ida", "--create")
    site.serve()
    group = site.new_group()

    match = new_match(site, group, rounds=2, finished=True)
    link = site.api("POST", f"matches/{match}/share/")["url"]

    assert site.api("GET", f"groups/{group}/stats/")["players"][0]["name"] == "Ida"
    assert site.api("GET", f"groups/{group}/charts/{site.listed(f'groups/{group}/charts/')[0]['name']}/")["layout"]
    page = requests.get(link, timeout=30).text
    files = re.findall(r'"((?:http://[^/"]+)?/(?:static/[^"]+|[^"]+\.png[^"]*))"', page)
    assert {urlsplit(file).path.rpartition(".")[2] for file in files} >= {"css", "png"}
    assert all(requests.get(urljoin(link, file), timeout=30).ok for file in files)

    def why(language):
        sheet = site.api("GET", f"matches/{match}/", headers={"Accept-Language": language})["sheet"]
        return str(sheet["rounds"])

    assert len({why(language) for language, _ in settings.LANGUAGES}) == len(settings.LANGUAGES)
    site.await_health()


@pytest.mark.parametrize("way", ["on SQLite", "on PostgreSQL"])
def test_the_wheel_upgrades_a_site_of_the_first_release_as_it_starts(wheel, way, tmp_path, request):
    with Site(tmp_path / "site", programs=install(f"{wheel}[postgres]", tmp_path)) as site:
        facts = give_data(site, RELEASES / "0.1.0-in-use", way, request)

        site.serve()

        check_everything(site, facts)
