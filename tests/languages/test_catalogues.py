"""The catalogues hold every message, each translated with its placeholders, and the compiled files match them."""

import ast
import gettext
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from babel.messages.pofile import read_po
from django.conf import settings

ROOT = Path(__file__).parents[2]
LANGUAGES = [code for code, _name in settings.LANGUAGES if code != settings.LANGUAGE_CODE]
PLACEHOLDER = re.compile(r"%(?:\(\w+\))?[\d.]*[sdf%]|\{\w+\}|</?\w[^>]*>")


def folder(language, root=ROOT):
    return root / "tracker/locale" / language / "LC_MESSAGES"


def messages(language, root=ROOT):
    with (folder(language, root) / "django.po").open("rb") as file:
        return [message for message in read_po(file) if message.id]


def forms(text):
    return text if isinstance(text, tuple) else (text,)


def test_the_catalogues_hold_the_messages_in_the_source_and_no_others(tmp_path):
    if not shutil.which("xgettext"):
        pytest.skip("gettext is not installed")
    for name in ("scoring", "tracker", "templates"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__", "static"))
    command = [sys.executable, "-m", "django", "makemessages", "--settings", "tracker.settings"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    for language in LANGUAGES:
        found, held = ({(each.context, each.id) for each in messages(language, root)} for root in (tmp_path, ROOT))
        assert found == held, "run `make messages`"


def test_no_message_hides_in_an_f_string_where_gettext_does_not_look():
    sources = (path.read_bytes() for package in ("scoring", "tracker") for path in (ROOT / package).rglob("*.py"))
    calls = (node for source in sources for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    marked = (call.args[0] for call in calls if getattr(call.func, "id", "") in ("_", "gettext"))
    known = {forms(message.id)[0] for message in messages(LANGUAGES[0])}
    assert {text.value for text in marked if isinstance(text, ast.Constant)} - known == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_is_translated(language):
    assert [message.id for message in messages(language) if message.fuzzy or not all(forms(message.string))] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_translation_loses_or_invents_a_placeholder_or_a_tag(language):
    wrong = [
        translated
        for message in messages(language)
        for source, translated in zip(forms(message.id), forms(message.string), strict=True)
        if sorted(PLACEHOLDER.findall(source)) != sorted(PLACEHOLDER.findall(translated))
    ]
    assert wrong == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_compiled_catalogue_says_what_its_source_says(language):
    with (folder(language) / "django.mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)

    def said(message):
        if message.pluralizable:
            return tuple(compiled.ngettext(*message.id, number) for number in (1, 2))
        return compiled.pgettext(message.context, message.id) if message.context else compiled.gettext(message.id)

    assert [each.id for each in messages(language) if said(each) != each.string] == [], "run `make messages`"
