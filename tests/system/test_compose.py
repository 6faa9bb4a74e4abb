"""No Docker engine is needed: Compose reads the file, and its commands are then run on this machine."""

import os
import re
import secrets
import subprocess

import pytest
import yaml

from tests.services import program, wait_for
from tests.system.site import ROOT, Site
from tests.system.writers import new_match

SECRETS = {"MELDBOOK_SECRET_KEY": secrets.token_urlsafe(50), "POSTGRES_PASSWORD": "p@ss/word"}


def config(**variables):
    command = [program("docker-compose"), "--env-file", os.devnull, "--profile", "https", "config"]
    env = {"PATH": os.environ["PATH"], **variables}
    return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, check=False)


@pytest.fixture(scope="module")
def services():
    read = config(**SECRETS)
    assert read.returncode == 0, read.stderr
    return yaml.safe_load(read.stdout)["services"]


@pytest.mark.parametrize("missing", SECRETS)
def test_no_secret_has_a_default(missing):
    read = config(**{name: value for name, value in SECRETS.items() if name != missing})

    assert read.returncode != 0
    assert f"Set {missing} in .env" in read.stderr


def test_every_setting_in_the_manual_reaches_the_site():
    manual = (ROOT / "docs/hosting.md").read_text(encoding="utf-8").partition("## Settings")[2]
    # These two folders are volumes.
    chosen = dict.fromkeys({*re.findall(r"MELDBOOK_\w+", manual)} - {"MELDBOOK_DATA_DIR", "MELDBOOK_BACKUP_DIR"}, "7")
    services = yaml.safe_load(config(**SECRETS | chosen).stdout)["services"]

    assert "MELDBOOK_ANNOUNCE_SECONDS" in chosen
    assert all(chosen.items() <= services[name]["environment"].items() for name in ["web", "worker", "beat"])


def test_only_the_site_is_published_and_everything_is_watched(services):
    assert {name for name, service in services.items() if service.get("ports")} == {"web", "caddy"}
    assert all(services[name]["healthcheck"]["test"] for name in ["web", "worker", "beat", "postgres", "redis"])
    assert "volumes" not in services["web"]


def test_its_very_commands_run_a_site_whose_parts_share_no_folder(services, postgres, redis, tmp_path):
    here = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url, "MELDBOOK_BACKUP_DIR": str(tmp_path)}
    with Site(tmp_path / "site", **services["web"]["environment"] | here) as site:

        def start(name, command):
            words = [word.replace("8000", str(site.port)) for word in command]
            return site.start(*words, MELDBOOK_DATA_DIR=str(tmp_path / name))

        assert start("migrate", services["migrate"]["command"]).wait(120) == 0
        web, *_ = [start(name, services[name]["command"]) for name in ["web", "worker", "beat"]]
        site.token = site.run("token", "ida", "--create")
        site.await_server(web)

        new_match(site, site.new_group(), rounds=1, finished=True)
        site.await_health()
        wait_for(lambda: list(tmp_path.glob("nightly-*")), "the overdue backup")

        assert not any("work" in child.cmdline() for child in web.children())
        for name in ["web", "beat"]:
            assert start(name, services[name]["healthcheck"]["test"][1:]).wait(120) == 0, site.log
        ping = services["worker"]["healthcheck"]["test"][1].replace("$$", "$")
        subprocess.run(f"{site.programs}/{ping}", shell=True, env=site.env, check=True, capture_output=True)
