"""Go Fish in numbers."""
