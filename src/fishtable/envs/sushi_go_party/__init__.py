"""Sushi Go Party in numbers."""
