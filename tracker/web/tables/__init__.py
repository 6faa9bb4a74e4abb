"""A live table's pages: those of the guests, who hold its link, and those of the scorekeeper."""

from tracker.web.tables import guest, keeper, own_entry

urlpatterns = [*guest.urlpatterns, *own_entry.urlpatterns, *keeper.urlpatterns]
