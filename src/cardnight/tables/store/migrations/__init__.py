"""Alembic migrations, run when the database is opened. docs/developing.md says how to add one."""
