"""Small parts that any template may use."""

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from scoring.games import find_game
from scoring.messages import Message
from tracker import local
from tracker.models.matches import Match
from tracker.models.players import Player

register = template.Library()
register.filter("day", local.day)
register.filter("listed", local.listed)
register.filter("moment", local.moment)


@register.simple_tag
def icon(name: str) -> SafeString:
    return format_html(
        '<svg class="icon icon-{0}" aria-hidden="true"><use href="{1}#{0}"/></svg>', name, static("icons.svg")
    )


@register.simple_tag
def avatar(player: Player) -> SafeString:
    return format_html(
        '<span class="avatar player-{}" data-initial="{}" aria-hidden="true"></span>',
        player.colour,
        player.name[:1].upper(),
    )


@register.filter
def say(words: Message | str) -> str:
    """A message or a label from `scoring`, in the reader's language."""
    if isinstance(words, Message):
        return words.render(gettext)
    return gettext(words) if words else ""


@register.filter
def points(number: int | None) -> str:
    """A score with a true minus sign, or a dash where there is none."""
    return "–" if number is None else str(number).replace("-", "−")


@register.filter
def game_title(match: Match) -> str:
    return match.title or gettext(find_game(match.variant).title)


@register.filter
def gained(number: int) -> str:
    return f"+{number}" if number > 0 else points(number)
