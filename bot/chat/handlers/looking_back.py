"""/review, playing on from one of its mistakes, and /replay."""

from bot.chat.buttons import NUMBER
from bot.chat.handlers.context import Declined, HandlerContext
from bot.chat.handlers.deals import require_consent_to_replace, resume
from bot.chat.handlers.declare import ACTION, ButtonRoute, CommandRoute, Routes, with_game
from bot.chat.jobs.replay import start_replay
from bot.chat.jobs.review import try_to_start_review
from bot.play import advice, dealing, revisiting
from bot.play.revisiting import Fork
from bot.storage.models import Game


@with_game
def review(context: HandlerContext, game: Game) -> None:
    _require_moves(context, game)
    advice.count_as_help(context, game)
    if not try_to_start_review(context, game):
        context.answer(context.words.say("I'm still reviewing this game."))


@with_game
def replay(context: HandlerContext, game: Game) -> None:
    _require_moves(context, game)
    start_replay(context, game)
    context.toast = context.words.say("Making the replay…")


def _require_moves(context: HandlerContext, game: Game) -> None:
    context.require_same_game()
    if not game.move_count:
        context.answer(context.words.say("No move has been played in this game yet."))
        raise Declined


def play_on(context: HandlerContext) -> None:
    """It also brings the game back, as the next may have been dealt during the review."""
    say, fork = context.words.say, Fork.from_code(context.argument)
    if not (game := dealing.find_saved(context, fork.game_id)):
        context.answer(say("That game is gone, or on the table in another topic."))
        return
    if not revisiting.is_open(context, game, fork):
        context.answer(say("The game has taken another way since. Send /review for a new review."))
        return
    if game is not context.game:
        require_consent_to_replace(context, "fork", context.argument)
        resume(context, game)
    context.announce(revisiting.go_to(context, game, fork, strip=context.has_strip))


ROUTES: Routes = (
    CommandRoute("review", review),
    CommandRoute("replay", replay),
    ButtonRoute("review", review),
    ButtonRoute("replay", replay),
    ButtonRoute("fork", play_on, rf"{NUMBER}\.{NUMBER}\.[0-9a-f]{{1,8}}\.(?:{ACTION})"),
)
