"""Sushi Go Party. R1 to R16 in comments are the rulings in docs/rules/sushi-go-party.md."""
