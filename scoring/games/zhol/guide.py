"""Zhol in plain words."""

from collections.abc import Iterator

from scoring.games.common import card_melds
from scoring.games.zhol.rules import ZholRules
from scoring.guide import BOX, DEAL, GOING_OUT, JOKERS, OPENING, SCORING, TURN, Paragraph, assumed, rule
from scoring.messages import gettext_noop as _


def guide(rules: ZholRules) -> Iterator[Paragraph]:
    yield rule(BOX, _("Two decks and four jokers."))
    yield rule(DEAL, _("Two to six can play. Each gets 14 cards, and one card lies under the deck."))
    yield from card_melds(_("A run is three or more of one suit, in order."))
    yield from _playing(rules)
    yield from _scoring(rules)


def _playing(rules: ZholRules) -> Iterator[Paragraph]:
    yield rule(
        OPENING,
        _("Your first melds are worth %(points)s or more together. Keep one card to throw."),
        points=rules.opening,
    )
    if rules.rising_opening:
        yield rule(OPENING, _("Each opening must beat the one before it."))
    yield rule(TURN, _("Take a card from the deck or the discard pile, and end your turn by throwing one."))
    yield rule(TURN, _("Once you have opened, lay new melds or add cards to anyone’s melds."))
    yield rule(JOKERS, _("A joker stands for any one card, and is worth that card. Jokers alone are no meld."))
    yield rule(JOKERS, _("In a run, you buy a joker with the card that it stands for."), "5H JK 7H")
    yield rule(JOKERS, _("In a set, you buy it by completing all four suits."), "KH KS JK")
    yield rule(GOING_OUT, _("You close the round by throwing your last card."))
    yield rule(
        GOING_OUT,
        _(
            "A hunt is going out in one turn, without having opened, taking a discard or adding to a meld. Only a"
            " hunt may take the card under the deck."
        ),
    )
    yield assumed(GOING_OUT, _("A hunt need not reach the opening value."))


def _scoring(rules: ZholRules) -> Iterator[Paragraph]:
    yield rule(
        SCORING,
        _("Aces and face cards count 10, the others their number, and a joker in hand %(points)s."),
        points=rules.joker_penalty,
    )
    yield assumed(SCORING, _("An ace counts 10 in A-2-3 too."))
    yield rule(
        SCORING,
        _("Closing scores %(close)s. The others score their hand, or %(unopened)s if they never opened."),
        close=rules.close_score,
        unopened=rules.unopened_penalty,
    )
    yield rule(
        SCORING,
        _("A hunt scores %(hunt)s. The others score their hand times %(times)s, or %(unopened)s if they never opened."),
        hunt=rules.hunt_score,
        times=rules.hunt_multiplier,
        unopened=rules.hunt_unopened_penalty,
    )
