"""Reads any file: detects its format and encoding from its content, and calls that format's reader."""

import json
import re
from collections.abc import Mapping
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from charset_normalizer import from_bytes

from scoring.messages import gettext_noop as _
from tracker.files.formats import archives, limits
from tracker.files.formats.choices import Choices
from tracker.files.formats.json_export import read_json_export
from tracker.files.formats.plays.bgg import read_bgg
from tracker.files.formats.plays.bgstats import read_bgstats
from tracker.files.formats.reading import Reading
from tracker.files.formats.remarks import DAMAGED, TOO_DEEP, UNKNOWN_FORMAT, FileError, Place, say
from tracker.files.formats.sheet_export.columns import RESULTS_TAB
from tracker.files.formats.sheet_export.reading import is_sheet_export, read_sheet_export
from tracker.files.formats.sheets import workbooks
from tracker.files.formats.sheets.chat import STAMP, read_chat
from tracker.files.formats.sheets.grid import Tab, split_text
from tracker.files.formats.sheets.tabs import read_sheets

# PDF, pictures, gzip and SQLite.
OTHER_FORMATS = (b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b", b"SQLite format")
# Also an xlsx file that has a password starts so.
XLS = b"\xd0\xcf\x11\xe0"
CODE_FENCE = re.compile(r"^```\w*[ \t]*(?=[\r\n]|\Z)", re.MULTILINE)
JSON_START = re.compile(r'\s*(//.*\s*)?(\{|\[\s*[\[\]{"\d])')
# A browser puts a sentence of its own above the XML that it shows, which is copied along.
XML_START = re.compile(r"\s*<[?!\w]|[^<]{0,500}<plays[ >]")
UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
# A few names are too little to tell cp1250 from cp1252, so that one is left to the warning and the user's choice.
LEGACY = ["cp1252", "cp1251"]


def read_file(
    data: bytes,
    choices: Choices,
    zone: ZoneInfo,
    now: datetime,
    known: Mapping[str, str] | None = None,
    remembered_rows: Mapping[str, str] | None = None,
) -> Reading:
    """Reads a file of any format. A bad file raises nothing: the reading's `obstacle` says what is wrong."""
    reading = Reading(choices, zone, now, known or {}, remembered_rows or {})
    try:
        limits.check_size(len(data))
        _read_bytes(data, reading, zipped=False)
    except FileError as error:
        reading.refusal = error.remark
        reading.matches.clear()
    reading.matches.sort(key=lambda found: found.played_at.timestamp())
    reading.bad_rows.listed.sort(key=lambda remark: (remark.place.tab, remark.place.row or 0))
    return reading


def _read_bytes(data: bytes, reading: Reading, *, zipped: bool) -> None:
    if data.startswith(OTHER_FORMATS):
        raise FileError(UNKNOWN_FORMAT)
    if data.startswith(XLS):
        reading.format = "xls"
        return _read_tabs(workbooks.open_xls(data), reading)
    if not data.startswith((b"PK\3\4", b"PK\5\6")):
        return _read_text(_decode(data, reading), reading)
    parts = archives.unpack(data)
    if archives.is_workbook(parts):
        reading.format = "xlsx"
        return _read_tabs(workbooks.open_xlsx(parts), reading)
    if archives.is_ods(parts):
        reading.format = "ods"
        return _read_tabs(workbooks.open_ods(parts), reading)
    if zipped:
        raise FileError(UNKNOWN_FORMAT)
    return _read_bytes(archives.only_file(parts), reading, zipped=True)


def _read_text(text: str, reading: Reading) -> None:
    text = CODE_FENCE.sub("", text)
    if not text.strip():
        raise FileError(say("empty_file", _("The file is empty.")))
    if JSON_START.match(text) and not STAMP.match(text.lstrip()):
        _read_json(_parse_json(text), reading)
    elif XML_START.match(text):
        reading.format = "bgg"
        read_bgg(text, reading)
    else:
        reading.format = "csv"
        _read_tabs([read_chat(text, reading) or split_text(text)], reading)


def _parse_json(text: str) -> Any:
    # An object and its list are about a row, and each costs far more memory than its two characters.
    limits.check_rows((text.count("{") + text.count("[")) // 2)
    try:
        return json.loads(text)
    except RecursionError:
        raise FileError(TOO_DEEP) from None
    except json.JSONDecodeError as error:
        place = Place(row=error.lineno, column=str(error.colno))
        raise FileError(say("bad_json", _("This is not valid JSON (%(cause)s)."), cause=error.msg), place) from None
    except ValueError:
        raise FileError(DAMAGED) from None


def _read_json(content: Any, reading: Reading) -> None:
    limits.check_depth(content)
    if isinstance(content, dict) and content.get("format") == "meldbook":
        reading.format = "meldbook"
        read_json_export(content, reading)
    elif isinstance(content, dict) and "plays" in content:
        reading.format = "bgstats"
        read_bgstats(content, reading)
    else:
        raise FileError(UNKNOWN_FORMAT)


def _decode(data: bytes, reading: Reading) -> str:
    """The file's text. Unless the user has named a legacy character set, finding one gives a warning."""
    chosen = reading.choices.encoding
    # The top of a sheet has the names. Further down, rows of numbers drown out what tells character sets apart.
    guesses = from_bytes(
        data, steps=1, chunk_size=256, threshold=100, cp_isolation=UNICODE + ([chosen] if chosen else LEGACY)
    )
    # Whatever its settings, the library ranks cp1252 above UTF-8 for a short sheet with − or ✓ in it.
    utf_8 = (guess for guess in guesses if "utf_8" in guess.could_be_from_charset and b"\0" not in data[:8])
    found = next(utf_8, guesses.best())
    if found is None:
        raise FileError(UNKNOWN_FORMAT)
    if not set(UNICODE) & set(found.could_be_from_charset):
        reading.encoding = found.encoding
        if not chosen:
            template = _("The text was read as %(encoding)s. Check that the names look right.")
            reading.warn(say("encoding_guessed", template, encoding=found.encoding), choice="encoding")
    return str(found).removeprefix("\ufeff")


def _read_tabs(tabs: list[Tab], reading: Reading) -> None:
    """Reads tabs as Meldbook's own export if one of them is that, and otherwise as score sheets."""
    tabs = [tab for tab in tabs if tab.lines]
    if own := next(filter(is_sheet_export, tabs), None):
        for name in (tab.name for tab in tabs if tab is not own and tab.name != RESULTS_TAB):
            reading.skip(say("beside_export", _("This tab is not part of the export, and is not read.")), Place(name))
        read_sheet_export(own, reading)
    else:
        read_sheets(tabs, reading)
