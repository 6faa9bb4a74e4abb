"""What was written against a release keeps working. `interface.py` made the lists; they are never made again."""

import json
from argparse import ArgumentParser
from copy import deepcopy
from functools import cache, reduce
from operator import getitem

import pytest
import yaml

from tests.system import interface
from tests.system.compatibility import broken_in_api, broken_in_lists
from tests.system.interface import INTERFACES

each_release = pytest.mark.parametrize("release", sorted(folder.name for folder in INTERFACES.iterdir()))
GONE = object()


@cache
def read_openapi(file):
    return yaml.load(file.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def kept_lists(release):
    return json.loads((INTERFACES / release / "lists.json").read_bytes())


@each_release
def test_the_api_has_every_route_and_field_of_a_release(release):
    # `test_openapi.py` holds the committed file to the code.
    assert broken_in_api(read_openapi(INTERFACES / release / "openapi.yaml"), read_openapi(interface.OPENAPI)) == []


@each_release
def test_the_commands_codes_addresses_settings_and_tasks_of_a_release_are_all_there(release):
    assert broken_in_lists(kept_lists(release), interface.describe()) == []


def changed(document, path, value):
    document = deepcopy(document)
    *outer, last = path
    holder = reduce(getitem, outer, document)
    if value is not GONE:
        holder[last] = value
    elif isinstance(holder, list):
        holder.remove(last)
    else:
        del holder[last]
    return document


def body(name):
    return {"content": {"json": {"schema": {"$ref": f"#/components/schemas/{name}"}}}}


TEXT, NUMBER, NULL = {"type": "string"}, {"type": "integer"}, {"type": "null"}
LIMIT = {"in": "query", "name": "limit", "schema": NUMBER}
ADD = {"operationId": "add", "parameters": [LIMIT], "requestBody": body("Ask"), "responses": {"201": body("Answer")}}
ANSWERS = {"type": "array", "items": {"$ref": "#/components/schemas/Answer"}}
API = {
    "paths": {"/a/": {"post": ADD}},
    "components": {
        "schemas": {
            "Ask": {
                "type": "object",
                "properties": {"name": TEXT, "size": {"anyOf": [NUMBER, NULL]}},
                "required": ["name"],
            },
            "Answer": {
                "type": "object",
                "properties": {"id": TEXT, "state": TEXT | {"enum": ["on", "off"]}, "more": ANSWERS},
                "required": ["id"],
            },
            "Spare": {},
        }
    },
}
POST = ("paths", "/a/", "post")
ASK, ANSWER = (("components", "schemas", name) for name in ("Ask", "Answer"))


@pytest.mark.parametrize(
    ("path", "value", "complaint"),
    [
        (POST[:2], GONE, "POST /a/ is gone"),
        (POST, GONE, "POST /a/ is gone"),
        ((*POST, "operationId"), "make", "operation add is gone"),
        ((*POST, "parameters"), [], "query limit is gone"),
        ((*POST, "parameters"), [LIMIT | {"required": True}], "query limit has become required"),
        ((*POST, "responses", "201"), GONE, "201 is gone"),
        ((*POST, "requestBody", "content", "json"), GONE, "body > json is gone"),
        ((*POST, "requestBody", "required"), True, "body has become required"),
        (("components", "schemas", "Spare"), GONE, "Spare is gone"),
        ((*ASK, "properties", "size"), GONE, "size is gone"),
        ((*ASK, "properties", "size"), NUMBER, "size no longer takes null"),
        ((*ASK, "properties", "name"), NUMBER, "name no longer takes string"),
        ((*ASK, "properties", "name"), TEXT | {"readOnly": True}, "name is gone"),
        ((*ASK, "properties", "name"), TEXT | {"enum": ["Ida"]}, "name takes only Ida"),
        ((*ASK, "required"), ["name", "size"], "size has become required"),
        (ASK, {"type": "object", "properties": {"age": NUMBER}, "required": ["age"]}, "age is new and required"),
        ((*ANSWER, "properties", "id"), GONE, "201 > json > id is gone"),
        ((*ANSWER, "properties", "id"), NUMBER, "id may now be integer"),
        ((*ANSWER, "properties", "id"), TEXT | {"nullable": True}, "id may now be null"),
        ((*ANSWER, "properties", "id"), {"type": ["string", "null"]}, "id may now be null"),
        ((*ANSWER, "properties", "more", "items"), TEXT, "more > [] may now be string"),
        ((*ANSWER, "properties", "state", "enum"), ["on"], "state has lost off"),
        ((*ANSWER, "required"), [], "id has become optional"),
    ],
)
def test_a_change_that_would_break_a_client_is_named(path, value, complaint):
    assert any(each.endswith(complaint) for each in broken_in_api(API, changed(API, path, value)))


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("paths", "/b/"), {"post": ADD}),
        ((*ASK, "properties", "extra"), {"properties": {"id": TEXT}, "required": ["id"]}),
        ((*ASK, "properties", "name"), {"oneOf": [TEXT, NUMBER]}),
        ((*ASK, "required"), []),
        ((*ANSWER, "properties", "extra"), TEXT),
        ((*ANSWER, "properties", "state", "enum"), ["on", "off", "paused"]),
        ((*ANSWER, "required"), ["id", "state"]),
    ],
)
def test_the_api_may_grow(path, value):
    assert broken_in_api(API, changed(API, path, value)) == []


def test_a_value_that_a_release_left_undescribed_may_be_described():
    field = (*ASK, "properties", "name")
    described = {"type": "object", "properties": {"first": TEXT}, "required": ["first"]}
    assert broken_in_api(changed(API, field, {}), changed(API, field, described)) == []


def test_a_field_taken_from_the_released_file_is_missed():
    released = read_openapi(INTERFACES / "0.1.0" / "openapi.yaml")
    without = changed(released, ("components", "schemas", "Group", "properties", "timezone"), GONE)
    assert "GET /api/v1/groups/{group_id}/ > 200 > application/json > timezone is gone" in broken_in_api(
        released, without
    )


@pytest.mark.parametrize(
    "path",
    [
        ("commands", "backup"),
        ("commands", "serve", "--lan"),
        ("commands", "import", "argument 1"),
        ("error codes", "stale_version"),
        ("error codes", "two_winners"),
        ("addresses", "/accounts/login/"),
        ("environment variables", "MELDBOOK_URL"),
        ("Celery tasks", "tracker.run_jobs"),
        ("entry points", "tracker.wsgi:application"),
    ],
    ids=" ".join,
)
def test_what_is_taken_from_a_list_is_missed(path):
    released = kept_lists("0.1.0")
    assert broken_in_lists(released, changed(released, path, GONE)) == [f"{' > '.join(path)} is gone"]


def command_with(flags):
    parser = ArgumentParser()
    for flag, options in flags.items():
        parser.add_argument(flag, **options)
    return {"commands": {"run": interface.arguments(parser)}}


@pytest.mark.parametrize(
    ("flags", "complaints"),
    [
        ({"--best": {"choices": ["low"]}}, ["--best has lost high"]),
        ({"--best": {"required": True}}, ["--best has become required"]),
        ({"--best": {"action": "store_true"}}, ["--best no longer takes 1 value(s)"]),
        ({"--best": {}, "file": {}}, ["argument 1 is new and required"]),
        ({"--best": {"nargs": "?"}, "--quiet": {}, "file": {"nargs": "*"}}, []),
    ],
)
def test_a_command_may_take_more_but_never_less(flags, complaints):
    broken = broken_in_lists(command_with({"--best": {"choices": ["low", "high"]}}), command_with(flags))
    assert broken == [f"commands > run > {each}" for each in complaints]


def test_a_code_or_a_variable_counts_where_it_is_used_and_not_where_it_is_mentioned():
    source = """
raise ConflictError("clash", _("Too late."), "field")
raise PermissionDenied(_("No."), "read_only")
causes = {"missing": ("absent", _("It is missing.")), "label": ("short", _("Short"))}
hint = "Set MELDBOOK_OLD" if error.code == "retired" else env.str("MELDBOOK_NEW", "")
"""
    assert interface.in_source([source]) == {
        "error codes": ["absent", "clash", "read_only"],
        "environment variables": ["MELDBOOK_NEW"],
    }
