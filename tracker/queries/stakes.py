"""What a match is played for, and how its pot could be split."""

from copy import copy
from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring import ScoringError
from scoring.match import Stakes
from scoring.scorer.stakes import drops_left, fees
from tracker.models.groups import Group
from tracker.queries import matches
from tracker.queries.documents import Json
from tracker.queries.evenings import Evening
from tracker.queries.scored import Scored
from tracker.queries.settling import Account, accounts_of, money, warning_about

SPLITS = ("equal", "drops")


class Split(NamedTuple):
    name: str
    title: str
    help: str
    account: Account


def split_title(name: str) -> str:
    return {"equal": _("Split equally"), "drops": _("Split by drops")}[name]


def _split_help(name: str, scored: Scored) -> str:
    if name == "equal" or not (pool := scored.sheet.rules.terms().pool):
        return _("Everyone who is still in gets the same.")
    drops = ", ".join(f"{player} {left}" for player, left in drops_left(scored.sheet.standings, pool).items())
    rule = _("Each extra drop that a player can afford earns an entry fee. The rest is shared equally.")
    return f"{rule} " + _("Drops left: %(drops)s.") % {"drops": drops}


def pot_of(scored: Scored) -> str:
    stakes = Stakes.model_validate(scored.match.stakes)
    return money(sum(fees(scored.sheet.standings, stakes).values()), stakes.currency)


def terms(stakes: Json) -> list[str]:
    """The stakes in a few words each."""
    words = {
        "point_value": _("%(amount)s a point"),
        "entry_fee": _("%(amount)s to enter"),
        "rejoin_fee": _("%(amount)s to rejoin"),
    }
    amounts = [words[name] % {"amount": money(stakes[name], stakes["currency"])} for name in words if name in stakes]
    return amounts + ([split_title(stakes["split"])] if "split" in stakes else [])


def last_stakes(group: Group) -> Json | None:
    return matches.kept(group).filter(stakes__isnull=False).values_list("stakes", flat=True).first()


def mixed_currencies(evening: Evening) -> str:
    staked = evening.matches.filter(stakes__isnull=False).values_list("stakes", flat=True)
    return warning_about(stakes["currency"] for stakes in staked if stakes)


def has_open_pot(scored: Scored) -> bool:
    """Whether this is a pool with a pot that nobody has won outright."""
    sheet, stakes = scored.sheet, scored.match.stakes or {}
    has_pot = stakes.get("entry_fee") or stakes.get("rejoin_fee")
    return bool(has_pot and sheet.resets_totals and not sheet.ended_by_rules and scored.match.result is None)


def may_split(scored: Scored) -> bool:
    return has_open_pot(scored) and bool(scored.rounds)


def splits(scored: Scored) -> list[Split]:
    """What each way of splitting a pool's pot would come to, if the table stopped now."""
    previews = []
    for name in SPLITS if may_split(scored) else ():
        match = copy(scored.match)
        match.stakes = {**(match.stakes or {}), "split": name}
        try:
            (account,) = accounts_of([Scored(match, scored.players, scored.rounds)])
        except ScoringError:
            # Where drops are free, only an equal split is on offer.
            continue
        previews.append(Split(name, split_title(name), _split_help(name, scored), account))
    return previews
