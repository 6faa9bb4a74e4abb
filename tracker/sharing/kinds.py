"""What can be shared. A line in KINDS gives a thing its share sheet, public page, card and API route."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from hashlib import sha256
from operator import attrgetter
from typing import Any

from django.db.models import QuerySet
from django.http import Http404
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from tracker.common import access, memo
from tracker.common.errors import RefusalError
from tracker.evenings import night_queries
from tracker.evenings import queries as evening_queries
from tracker.groups.queries import players_of
from tracker.matches.queries import not_deleted
from tracker.models.groups import Group, Role
from tracker.models.links import Link
from tracker.sharing.links import filter_of
from tracker.sharing.subjects import evenings, matches, players, seasons
from tracker.sharing.subjects.content import Card, SharedContent, dotted
from tracker.stats.selection import SelectionForm

Lookup = Callable[[Group, list[str]], Mapping[str, Any]]


@dataclass(frozen=True)
class Kind:
    """How to find, name and show one kind of thing. Each thing has a `group`."""

    # The thing's own address.
    route: str
    # Finds one from a visitor, the parameters of that address and the role needed, as in `tracker.common.access`.
    find: Callable[..., Any]
    # Finds a group's things by their ids, leaving out those that no longer exist.
    things: Lookup
    name: Callable[[Any], str]
    show: Callable[[Link, Any], SharedContent]
    filtered: bool = False
    # Changes whenever the thing does, and needs no scoring. Statistics have none: they are cached already.
    state: Callable[[Any], object] | None = None
    # What its link stores.
    key: Callable[[Any], str] = attrgetter("pk")


def _lookup_in(things: Callable[[Group], QuerySet[Any]]) -> Lookup:
    return lambda group, subjects: things(group).in_bulk(subjects)


def _itself(group: Group, subjects: list[str]) -> dict[str, Group]:
    return {group.pk: group}


KINDS = {
    "match": Kind(
        "matches/<slug:match_id>/",
        access.match,
        _lookup_in(not_deleted),
        matches.match_name,
        matches.show_match,
        state=matches.match_state,
    ),
    "player": Kind(
        "players/<slug:player_id>/",
        access.player,
        _lookup_in(players_of),
        players.player_name,
        players.show_player,
        filtered=True,
    ),
    "leaderboard": Kind(
        "groups/<slug:group_id>/stats/",
        access.group,
        _itself,
        players.leaderboard_name,
        players.show_leaderboard,
        filtered=True,
    ),
    "evening": Kind(
        "evenings/<slug:evening_id>/",
        evening_queries.find,
        evening_queries.by_ids,
        evenings.evening_name,
        evenings.show_evening,
        state=evenings.evening_state,
    ),
    "night": Kind(
        "nights/<slug:night_id>/",
        night_queries.find,
        _lookup_in(night_queries.nights_of),
        evenings.night_name,
        evenings.show_night,
        state=evenings.night_state,
    ),
    "season": Kind(
        "groups/<slug:group_id>/seasons/<slug:season_id>/",
        seasons.find,
        seasons.by_ids,
        seasons.review_name,
        seasons.show_review,
        key=attrgetter("lasting_id"),
    ),
    "standings": Kind(
        "groups/<slug:group_id>/seasons/<slug:season_id>/standings/",
        seasons.find,
        seasons.by_ids,
        seasons.standings_name,
        seasons.show_standings,
        key=attrgetter("lasting_id"),
    ),
}


def wanted_link(
    user: access.Visitor,
    kind: str,
    ids: Mapping[str, Any],
    filters: Mapping[str, Any],
    needs: Role,
    lasting: bool = False,
) -> Link:
    """An unsaved link to what the visitor asks for, once their role and the filter have been checked.

    A `lasting` link to "this year" or "this month" keeps today's year or month.
    """
    thing = KINDS[kind].find(user, *ids.values(), needs)
    link = Link(group=thing if isinstance(thing, Group) else thing.group, kind=kind, subject=KINDS[kind].key(thing))
    if KINDS[kind].filtered:
        form = SelectionForm(link.group, filters)
        form.chosen()
        link.query = form.lasting_query if lasting else form.query
    return link


def show(link: Link) -> SharedContent:
    """What the link shows now. Raises Http404 if its subject is gone or its filter no longer holds."""
    try:
        return KINDS[link.kind].show(link, _thing_of(link))
    except RefusalError:
        raise Http404 from None


def version_of(link: Link) -> str:
    """A digest that changes with what the link shows, or "" for a kind without a `state`. It scores nothing."""
    state, group = KINDS[link.kind].state, link.group
    if state is None:
        return ""
    return sha256(repr((state(_thing_of(link)), group.revision, group.restored_at)).encode()).hexdigest()[:16]


def card_of(link: Link, portrait: str | None) -> Card:
    """The link's card, or the portrait of this name. It is worked out once for each version."""

    def work_out() -> Card:
        return show(link).with_portrait(portrait).card

    if not (version := version_of(link)):
        return work_out()
    what = link.kind, link.subject, version, portrait, get_language()
    return memo.cards.get(link.group.pk, link.group.revision, what, work_out, lambda _card: 1)


def _thing_of(link: Link) -> Any:
    thing = KINDS[link.kind].things(link.group, [link.subject]).get(link.subject)
    if thing is None:
        raise Http404
    return thing


def titles(group: Group, links: Iterable[Link]) -> dict[Link, str]:
    """A title for each link. Empty for one whose match, player or evening is deleted."""
    gone = {"season": _("In review"), "standings": _("Standings")}
    found = {link: _of_deleted_season(gone[link.kind]) if link.kind in gone else "" for link in links}
    for name, kind in KINDS.items():
        own = [link for link in found if link.kind == name]
        things = kind.things(group, [link.subject for link in own])
        found |= {link: _title(link, things[link.subject]) for link in own if link.subject in things}
    return found


def _title(link: Link, thing: Any) -> str:
    kind = KINDS[link.kind]
    try:
        return dotted(kind.name(thing), filter_of(link).describe() if kind.filtered else "")
    except RefusalError:
        return _of_deleted_season(kind.name(thing))


def _of_deleted_season(name: str) -> str:
    return dotted(name, _("Its season is deleted, so it shows nothing"))
