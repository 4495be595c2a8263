"""The database: SQLite for one server, or PostgreSQL for several. It knows rows, and no game."""
