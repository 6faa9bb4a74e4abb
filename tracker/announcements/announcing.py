"""Finding what is ready to be announced, and the job that posts it. The worker looks, so a save does nothing extra."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import Q, QuerySet
from django.http import Http404
from django.utils import timezone, translation

from tracker.announcements import channels
from tracker.common.errors import ConflictError
from tracker.common.locks import locked_group
from tracker.hosting import jobs
from tracker.models.channels import Announcement, Channel
from tracker.models.evenings import Night
from tracker.models.jobs import Job
from tracker.models.links import Link
from tracker.models.matches import Match
from tracker.sharing.kinds import show
from tracker.sharing.subjects.content import png
from tracker.stats.seasons import every_season, named_seasons

DAY = timedelta(days=1)
# Long enough for a laptop that was shut over New Year.
SEASON_IS_NEWS = timedelta(days=7)
# The waits between tries, as multiples of the wait for corrections.
RETRIES = (1, 5, 15, 60, 240)


def queue_what_is_due() -> None:
    # So that a channel stays paused when its maker gets the role back.
    for lapsed in Channel.objects.filter(paused=False).exclude(pk__in=channels.working()):
        Channel.objects.filter(pk=lapsed.pk, started_at=lapsed.started_at).update(paused=True)
    for channel in channels.working().select_related("group"):
        news = set(_news(channel)) - set(channel.announcements.values_list("kind", "subject"))
        due = channel.announcements.filter(due_at__lte=timezone.now())
        if news or due.exists():
            with suppress(Http404), locked_group(channel.group_id):
                if channels.is_working(channel):
                    for kind, subject in sorted(news):
                        channel.announcements.get_or_create(kind=kind, subject=subject)
                    for announcement in channel.announcements.filter(due_at__lte=timezone.now()).order_by("pk"):
                        _queue(announcement)


def forget_old() -> None:
    Announcement.objects.filter(created_at__lt=timezone.now() - 2 * SEASON_IS_NEWS).delete()


@jobs.job("announce")
def announce(job: Job) -> None:
    row = Announcement.objects.filter(pk=job.arguments["announcement"], done=False)
    if (announcement := row.select_related("channel__group").first()) is None:
        return
    channel, kind, subject = announcement.channel, announcement.kind, announcement.subject
    if (kind, subject) not in set(_news(channel)):
        # It was reopened, deleted or corrected meanwhile. Once it is ready again, it is found again.
        row.delete()
        return
    with translation.override(channel.language):
        shown = show(Link(group=channel.group, kind=kind, subject=subject))
        channels.post(channel, shown.headline, shown.text, png(shown.card))
    row.update(done=True, due_at=None)


def _queue(announcement: Announcement) -> None:
    if announcement.job is None:
        announcement.job = jobs.add(announce, announcement.channel.group, announcement=announcement.pk)
    else:
        try:
            jobs.retry(announcement.job)
        except ConflictError:
            # The last try is still waiting or running.
            return
    waits = RETRIES[announcement.tries :]
    announcement.due_at = timezone.now() + waits[0] * _wait() if waits else None
    announcement.tries += 1
    announcement.save(update_fields=["job", "due_at", "tries"])


def _wait() -> timedelta:
    return timedelta(seconds=settings.ANNOUNCE_SECONDS)


def _news(channel: Channel) -> Iterator[tuple[str, str]]:
    """The kind and subject of all that the channel should have been told by now."""
    now = timezone.now()
    matches = Match.objects.filter(group=channel.group, deleted=False)
    # A date can be changed after the announcement is forgotten, so the finish must be recent too.
    since = max(channel.started_at, now - DAY)
    lately = matches.filter(finished=True, finished_at__gte=since, played_at__gte=now - DAY)
    # A club night's tables are told together, as the night.
    for match_id in lately.filter(night_table=None, updated_at__lte=now - _wait()).values_list("pk", flat=True):
        yield "match", match_id
    for night in Night.objects.filter(pk__in=lately.values("night_table__night")):
        if _is_over(night, matches, now):
            yield "night", night.pk
    yield from _ended_seasons(channel)


def _is_over(night: Night, matches: QuerySet[Match], now: datetime) -> bool:
    unsettled = matches.filter(Q(finished=False) | Q(updated_at__gt=now - _wait()), night_table__night=night)
    return night.tables.filter(rotation__gte=night.rotations).exists() and not unsettled.exists()


def _ended_seasons(channel: Channel) -> Iterator[tuple[str, str]]:
    group = channel.group
    since = max(group.today() - SEASON_IS_NEWS, channel.started_at.astimezone(group.zone).date())
    for season in every_season(group, named_seasons(group), [str(since.year)]):
        if season.finished and season.last_day >= since:
            game = {field: value for field in ("variant", "preset") if (value := getattr(season, field))}
            played = Match.objects.filter(group=group, played_on__range=(season.first_day, season.last_day), **game)
            if played.filter(finished=True, in_statistics=True, deleted=False).exists():
                yield "season", season.lasting_id
