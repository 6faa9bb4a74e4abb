"""Rummikub in plain words."""

from collections.abc import Iterator

from scoring.games.rummikub.rules import RummikubRules
from scoring.guide import BOX, DEAL, GOING_OUT, JOKERS, MELDS, OPENING, SCORING, TURN, Paragraph, assumed, rule
from scoring.messages import gettext_noop as _


def guide(rules: RummikubRules) -> Iterator[Paragraph]:
    yield from _playing(rules)
    yield from _jokers(rules)
    yield rule(GOING_OUT, _("The first to empty their rack wins the round."))
    yield rule(GOING_OUT, _("If the pot runs dry and nobody can move, the round is blocked. The lowest rack wins it."))
    yield from _scoring(rules)


def _playing(rules: RummikubRules) -> Iterator[Paragraph]:
    yield rule(BOX, _("Tiles run from 1 to 13 in four colours. There are two of each, and two jokers: 106 in all."))
    yield assumed(BOX, _("Five or six players use three of each, and four jokers."))
    yield rule(DEAL, _("Two to six can play. Each takes 14 tiles, and the rest lie face down as the pot."))
    yield rule(MELDS, _("A run is three or more of one colour, in order. After 13 it stops."), "B3 B4 B5 B6")
    yield rule(MELDS, _("A set is three or four of one number, each in another colour."), "K9 R9 Y9")
    yield rule(
        OPENING,
        _("Your first melds come from your own rack, and are worth %(points)s or more together."),
        points=rules.opening,
    )
    yield rule(TURN, _("Once you have opened, lay new melds or add tiles to any meld on the table."))
    yield rule(TURN, _("If you cannot move, draw a tile from the pot."))


def _jokers(rules: RummikubRules) -> Iterator[Paragraph]:
    yield rule(JOKERS, _("A joker stands for any one tile, but jokers alone are no meld."), "R4 JK R6")
    if rules.joker_opens:
        yield rule(JOKERS, _("A joker may be in your opening, and is worth what it stands for."))
    else:
        yield rule(JOKERS, _("These rules allow no joker in an opening."))
    yield rule(
        JOKERS,
        _(
            "You may swap a joker on the table for the tile that it stands for. In a set of three, either missing"
            " colour will do."
        ),
    )
    yield rule(JOKERS, _("At home the freed joker may be kept for later. Officially it is played in the same turn."))


def _scoring(rules: RummikubRules) -> Iterator[Paragraph]:
    yield rule(
        SCORING, _("Each tile left on a rack counts its number, and a joker %(points)s."), points=rules.joker_penalty
    )
    if rules.unopened_penalty is not None:
        yield rule(SCORING, _("A rack that never opened counts %(points)s."), points=rules.unopened_penalty)
        if rules.could_open_penalty is not None:
            yield rule(SCORING, _("If it could have opened, it counts %(points)s."), points=rules.could_open_penalty)
    if rules.zero_sum:
        yield rule(SCORING, _("Each loser pays their count to the winner."))
        yield rule(SCORING, _("In a blocked round each loser pays only the difference to the lowest rack."))
        yield assumed(SCORING, _("Equal lowest racks share the winnings. Any remainder goes to the earlier seats."))
    else:
        yield rule(SCORING, _("The winner scores 0, and the others their count."))
        yield assumed(SCORING, _("In a blocked round everyone scores their rack."))
