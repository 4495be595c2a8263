"""Alembic migrations, run when the database is opened. docs/design.md says how to add one."""
