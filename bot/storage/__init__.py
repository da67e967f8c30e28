"""The database: models, queries, locks and migrations, for SQLite and PostgreSQL alike."""
