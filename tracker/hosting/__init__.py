"""Running a site: its processes, its database as a whole, its backups and its health."""
