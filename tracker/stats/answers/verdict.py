"""Who is best, in one sentence."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from scoring.stats.skill import Skills
from tracker.common import local
from tracker.stats.queries import Statistics

MOST_NAMED = 3
# From this chance of being best, "too close to call" would contradict the figures beside it.
LIKELY = 0.8


def verdict(statistics: Statistics, skills: Skills | None = None) -> str:
    """The verdict on the selected matches, going by everyone's skills unless others are given."""
    skills = skills or statistics.skills
    names = [statistics.players[player].name for player in skills.contenders]
    if not statistics.figures.matches:
        return _("No finished matches yet")
    if not names:
        return _("Too early to say who is best")
    if skills.clear:
        return _("%(name)s is clearly the best") % {"name": names[0]}
    if len(names) == 1:
        return _("Only %(name)s has played enough to tell") % {"name": names[0]}
    if likely := likely_best(skills):
        return _("%(name)s seems the best, but it may be luck") % {"name": statistics.players[likely].name}
    if len(names) > MOST_NAMED:
        others = len(names) - MOST_NAMED + 1
        names[MOST_NAMED - 1 :] = [ngettext("%(count)d other", "%(count)d others", others) % {"count": others}]
    return _("Too close to call between %(names)s") % {"names": local.listed(names)}


def likely_best(skills: Skills) -> str | None:
    """Whoever is in first place and is well ahead in the chance of being best."""
    best = skills.best
    return best if best and skills.chances[best] >= LIKELY and skills.players[best].place == 1 else None
