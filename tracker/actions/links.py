from django.utils.translation import get_language

from tracker.models.links import Link
from tracker.models.users import User
from tracker.queries.links import links_like


def share(wanted: Link, by: User) -> tuple[Link, bool]:
    """The live link to the same thing, and whether it had to be made."""
    same = {field: getattr(wanted, field) for field in ("group", "kind", "subject", "query", "with_stakes")}
    return Link.objects.get_or_create(**same, defaults={"created_by": by, "language": get_language()})


def stop_sharing(wanted: Link) -> None:
    links_like(wanted).delete()


def revoke_link(link: Link) -> None:
    link.delete()
