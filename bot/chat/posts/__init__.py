"""The messages that name players, each written so that it can be written again without one."""
