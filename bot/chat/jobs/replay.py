"""A game as an animation, drawn in a worker."""

import asyncio
from collections.abc import Callable

from bot.chat.board.replay import replay_scenes
from bot.chat.context import ChatContext
from bot.chat.jobs.kinds import JobContext, SlowJob, say_nothing
from bot.chat.jobs.solver import Solver
from bot.chat.outbox.message import Animation, OutgoingMessage
from bot.chat.reply_buttons import way_back
from bot.chat.words import Words
from bot.play import timeline
from bot.solver.pool import Urgency
from bot.storage.codec import decode_moves
from bot.storage.models import Game
from render import Replay, Scene, draw_replay

_LIMIT = 120
"""Seconds on the clock, of which a busy machine gives a worker few."""

_Scenes = Callable[[], list[Scene]]


def start_replay(context: ChatContext, game: Game) -> None:
    """Of the game as it stands now, whatever is played before the drawing starts."""
    REPLAY.start(context, game, {"moves": timeline.standing_codes(context.session, game)})


def _load(context: JobContext, game: Game) -> _Scenes:
    opening, codes, words = game.opening, context.data["moves"], Words(context.words.language)
    title, strip = words.game(game.deal, game.rules), context.has_strip
    four_colour, dark = context.setting("deck") == "fourcolour", context.words.dark
    return lambda: replay_scenes(
        opening,
        decode_moves(codes),
        words,
        title=title,
        four_colour=four_colour,
        strip=strip,
        dark=dark,
    )


async def _draw(solver: Solver, scenes: _Scenes) -> Replay | None:
    # The scenes are made here: a worker would have to load the whole bot for their words.
    return await solver.call(draw_replay, await asyncio.to_thread(scenes), limit=_LIMIT)


def _send(context: JobContext, game: Game, drawn: Replay) -> None:
    words, say = context.words, context.words.say
    played = words.moves(len(context.data["moves"].split()))
    # Translators: Under the animation of a game. {game} is the deal, its rules and its moves.
    text = say("Replay: {game}", game=words.series([words.game(game.deal, game.rules), played]))
    refused = say("I'm not allowed to send animations here.")
    animation = Animation(drawn.gif, drawn.width, drawn.height, refused)
    context.outbox.send(OutgoingMessage(text, keyboard=way_back(context), attachment=animation))


REPLAY = SlowJob(
    "replay", Urgency.REVIEW, _load, _draw, _send, outdated=say_nothing, needs_same_table=False
)
