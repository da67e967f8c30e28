"""Verdicts and winning lines for any table. Knows only the engine."""

from bot.solver.verdicts import Solution, Verdict, solve

__all__ = ["Solution", "Verdict", "solve"]
