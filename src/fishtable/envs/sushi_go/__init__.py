"""Sushi Go in numbers."""
