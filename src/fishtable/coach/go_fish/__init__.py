"""The Go Fish coach."""

from fishtable.coach.go_fish.coach import GoFishCoach

COACH = GoFishCoach()

__all__ = ["COACH"]
