"""Sushi Go."""
