"""Rooms and their logs, in SQLite or PostgreSQL. The only SQL in the project."""
