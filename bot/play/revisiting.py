"""Going back to a table that a review has named, to play on from there."""

import zlib
from typing import NamedTuple

from bot.engine import Table
from bot.engine.seen import SeenTable
from bot.engine.shortcuts import Action, expand, needs_strip
from bot.play import advice, timeline
from bot.play.context import PlayContext
from bot.play.events import EventKind, LastEvent, action_code, parse_action
from bot.solver.coaching import fair_action
from bot.storage.codec import encode_table
from bot.storage.models import Game


class Fork(NamedTuple):
    """Where a game could have gone better. Its code is sent in buttons, so it must not change."""

    game_id: int
    position: int
    checksum: int
    """Of the table, since playing on from an earlier one puts other tables at that position."""
    better: Action

    @staticmethod
    def at(game_id: int, position: int, table: Table, better: Action) -> "Fork":
        return Fork(game_id, position, _checksum(table), better)

    @property
    def code(self) -> str:
        return f"{self.game_id}.{self.position}.{self.checksum:x}.{action_code(self.better)}"

    @staticmethod
    def from_code(code: str) -> "Fork":
        game_id, position, checksum, better = code.split(".")
        return Fork(int(game_id), int(position), int(checksum, 16), parse_action(better))


def is_open(context: PlayContext, game: Game, fork: Fork) -> bool:
    """Undo or redo can still reach its table."""
    if not (game.length and fork.position <= game.length):
        return False
    table = timeline.table_at(context.session, game, fork.position)
    return _checksum(table) == fork.checksum and isinstance(expand(table, fork.better), tuple)


def go_to(context: PlayContext, game: Game, fork: Fork, *, strip: bool) -> LastEvent:
    """A rewind, with the better move as a hint."""
    advice.count_as_help(context, game)
    left = game.position
    timeline.go_to(context.session, game, fork.position)
    better: Action | None = fork.better
    if not strip and needs_strip(fork.better):
        moves = expand(game.table, fork.better)
        assert isinstance(moves, tuple)
        better = fair_action(SeenTable.of(game.table), moves, strip=False)
    rewound_from = left if left > fork.position else None
    return LastEvent(EventKind.HINTED, hint=better, rewound_from=rewound_from)


def _checksum(table: Table) -> int:
    """Of what can be seen: the button must not betray the rest."""
    return zlib.crc32(encode_table(SeenTable.of(table).arranged()).encode())
