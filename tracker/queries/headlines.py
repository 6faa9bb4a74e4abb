from collections.abc import Sequence

from django.utils.translation import gettext as _

from tracker import local


def headline(leaders: Sequence[str], final: bool = False, margin: int = 0) -> str:
    """Who leads or has won a match, an evening or a leaderboard, and by how much where that is known."""
    if not leaders:
        return _("No finished matches yet")
    if len(leaders) > 1:
        shared = _("%(names)s share the win") if final else _("%(names)s share the lead")
        return shared % {"names": local.listed(leaders)}
    values = {"name": leaders[0], "points": margin}
    if margin > 0:
        return (_("%(name)s wins by %(points)d") if final else _("%(name)s leads by %(points)d")) % values
    return (_("%(name)s wins") if final else _("%(name)s leads")) % values
