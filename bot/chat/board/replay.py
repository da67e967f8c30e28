"""A game as the scenes of its replay."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.board.scene import scene_of
from bot.chat.words import Words
from bot.engine import Draw, Move, Table, replay
from bot.play.events import EventKind, LastEvent
from render import Scene
from render.replay import MOST_FRAMES


def replay_scenes(
    opening: Table,
    moves: Sequence[Move],
    words: Words,
    *,
    title: str = "",
    four_colour: bool = False,
    strip: bool = True,
    dark: bool = False,
) -> list[Scene]:
    """The deal, the table after each move of a card, and the last. A long game is thinned out."""
    counts = [n for n, move in enumerate(moves[:-1], 1) if not isinstance(move, Draw)]
    counts = [0, *counts, len(moves)] if moves else [0]
    if len(counts) > MOST_FRAMES:
        counts = [counts[n * (len(counts) - 1) // (MOST_FRAMES - 1)] for n in range(MOST_FRAMES)]
    scenes, table, reached = [], opening, 0
    for count in counts:
        event = LastEvent(EventKind.DEALT)
        if count:
            before, last = replay(table, moves[reached : count - 1]), (moves[count - 1],)
            table, reached = replay(before, last), count
            event = LastEvent(EventKind.PLAYED, before, last)
        scene = scene_of(
            table, event, count, words, four_colour=four_colour, strip=strip, dark=dark
        )
        scenes.append(replace(scene, title=title))
    return scenes
