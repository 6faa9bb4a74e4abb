"""Money on a page."""

from django import template

from tracker.queries import settling, stakes

register = template.Library()

register.filter("money", settling.money)
register.filter("settling", settling.of_match)
register.filter("pot", stakes.pot_of)
register.filter("terms", stakes.terms)
register.filter("has_open_pot", stakes.has_open_pot)


@register.filter
def won(amount: int, currency: str) -> str:
    return "+" * (amount > 0) + settling.money(amount, currency)
