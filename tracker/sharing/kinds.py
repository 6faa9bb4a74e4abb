"""What can be shared. A line in KINDS gives a thing its share sheet, public page, card and API route."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet
from django.http import Http404

from tracker import access
from tracker.errors import RefusalError
from tracker.models.groups import Group, Role
from tracker.models.links import Link
from tracker.queries.filters import SelectionForm
from tracker.queries.links import filter_of
from tracker.queries.matches import kept
from tracker.queries.players import players_of
from tracker.sharing import leaderboard, match, player
from tracker.sharing.shown import Shown, dotted


@dataclass(frozen=True)
class Kind:
    # The thing's own address, with its id as the one parameter.
    route: str
    # Finds it for a visitor who has at least a role.
    find: Callable[[access.Visitor, str, Role], Any]
    # All of a group's that are still there.
    things: Callable[[Group], QuerySet[Any]]
    name: Callable[[Any], str]
    show: Callable[[Link, Any], Shown]
    filtered: bool = False


def _itself(group: Group) -> QuerySet[Group]:
    return Group.objects.filter(pk=group.pk)


KINDS = {
    "match": Kind("matches/<slug:match_id>/", access.match, kept, match.name, match.show),
    "player": Kind("players/<slug:player_id>/", access.player, players_of, player.name, player.show, filtered=True),
    "leaderboard": Kind(
        "groups/<slug:group_id>/stats/", access.group, _itself, leaderboard.name, leaderboard.show, filtered=True
    ),
}


def wanted_link(user: access.Visitor, kind: str, subject: str, filters: Mapping[str, Any], needs: Role) -> Link:
    """An unsaved link to what the visitor asks for, once their role and the filter have been checked."""
    thing = KINDS[kind].find(user, subject, needs)
    link = Link(group=thing if isinstance(thing, Group) else thing.group, kind=kind, subject=subject)
    if KINDS[kind].filtered:
        form = SelectionForm(link.group, filters)
        form.chosen()
        link.query = form.query
    return link


def show(link: Link) -> Shown:
    thing = KINDS[link.kind].things(link.group).filter(pk=link.subject).first()
    if thing is None:
        raise Http404
    try:
        return KINDS[link.kind].show(link, thing)
    except RefusalError:
        raise Http404 from None


def titles(group: Group, links: Iterable[Link]) -> dict[Link, str]:
    """What each link shows. Empty for one that shows nothing today, though it would if its match were brought back."""
    links, found = list(links), {}
    for name, kind in KINDS.items():
        own = [link for link in links if link.kind == name]
        things = kind.things(group).in_bulk([link.subject for link in own])
        found |= {link: _title(link, things[link.subject]) for link in own if link.subject in things}
    return {link: found.get(link, "") for link in links}


def _title(link: Link, thing: Any) -> str:
    kind = KINDS[link.kind]
    try:
        return dotted(kind.name(thing), filter_of(link).describe() if kind.filtered else "")
    except RefusalError:
        return ""
