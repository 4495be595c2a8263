"""The database: SQLite for one server, or PostgreSQL for several. It holds no rule of any game."""
