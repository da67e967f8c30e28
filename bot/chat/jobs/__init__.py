"""Slow and timed work. It is stored first, and done outside the update that asked for it."""
