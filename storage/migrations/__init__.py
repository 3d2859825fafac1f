"""Alembic's migrations, which start-up runs."""
