from tracker.models.groups import Group


def lock_group(group_id: str) -> None:
    """Until the commit, others who ask for this wait. SQLite has one writer anyway."""
    Group.objects.select_for_update(no_key=True).only("pk").get(pk=group_id)
