"""What a Celery worker does when woken."""

from tracker.actions import chores, jobs
from tracker.celery import app


@app.task(name="tracker.run_jobs")  # type: ignore[untyped-decorator]
def run_jobs() -> None:
    jobs.run_waiting()


@app.task(name="tracker.make_round")  # type: ignore[untyped-decorator]
def make_round() -> None:
    """Also picks up the jobs whose message or worker was lost."""
    chores.make_round()
    jobs.run_waiting()
