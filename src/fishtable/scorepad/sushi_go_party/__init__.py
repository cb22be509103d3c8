"""Sushi Go Party on the pad, for any menu."""
