"""Rules, views and records. No I/O, no clock and no global randomness."""
