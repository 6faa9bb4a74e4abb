"""Knock, a made-up game: all that a new game has to declare."""

from scoring.game import Counter, Game
from scoring.guide import SCORING, rule
from scoring.messages import gettext_noop as _
from scoring.options import number
from scoring.outcomes import HELD, WON, Choice, Outcome
from scoring.rules import Cost, Deal, Play, Rules

BUST = Outcome("bust", _("Went bust"))


class KnockRules(Rules):
    bust_penalty: int = number(35, _("Going bust"), _("The cost of knocking with the worse hand."))

    def choices(self, going_out: str | None) -> tuple[Choice, ...]:
        return WON.choice(), HELD.choice(), BUST.choice(self.bust_penalty)

    def cost(self, play: Play, deal: Deal) -> Cost:
        if play.outcome == BUST.name:
            return Cost(self.bust_penalty, BUST.why, tallies={"busts": 1})
        return super().cost(play, deal)


GAME = Game(
    name="knock",
    title=_("Knock"),
    blurb=_("Knock when you think that your hand is the lowest."),
    rules_type=KnockRules,
    own_outcomes=(WON, HELD, BUST),
    counters=(Counter("busts", _("Busts"), _("Knocks with the worse hand."), of="busts"),),
    own_guide=lambda rules: [rule(SCORING, _("Going bust costs %(points)s."), points=rules.bust_penalty)],
)
