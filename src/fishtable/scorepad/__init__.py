"""Scoring a game played with real cards. The engine works out the points; this explains them."""
