"""Routes and sockets. Thin: no rule and no SQL."""
