"""The database itself: connections, the schema, migrations and backups."""
