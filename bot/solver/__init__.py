"""Verdicts and winning lines for any table, and advice that is fair. Knows only the engine."""

from bot.solver.coach.advice import Advice, advise
from bot.solver.verdicts import Solution, Verdict, solve

__all__ = ["Advice", "Solution", "Verdict", "advise", "solve"]
