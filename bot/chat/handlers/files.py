"""Games as files: export, and import by document or paste."""

from bot.chat.explain import explain_file
from bot.chat.handlers.context import HandlerContext
from bot.chat.handlers.deals import resume
from bot.chat.handlers.declare import CommandRoute, Routes, with_game
from bot.chat.incoming import Document
from bot.chat.jobs.lookups import Download, read_or_problem
from bot.chat.outbox.message import File, OutgoingMessage
from bot.chat.words import N_, Words
from bot.engine.file_problems import OtherProgramsDeal, Problem, TooLarge
from bot.engine.gamefile import MAX_FILE_BYTES, GameFile, write_game
from bot.play import dealing
from bot.storage.models import Game


@with_game
def export(context: HandlerContext, game: Game) -> None:
    words = context.words
    file = File(
        f"kabal-{game.deal}.txt",
        write_game(dealing.export(context, game)),
        words.say("I may not send files here, and the game is too long for a message."),
    )
    text = words.say(
        "{game}, after {moves}. Send me this file to play on from here.",
        game=words.game(game.deal, game.rules),
        moves=words.moves(game.move_count),
    )
    context.send(OutgoingMessage(text, attachment=file))


def import_pasted(context: HandlerContext, text: str) -> None:
    _import(context, read_or_problem(text))


def import_document(context: HandlerContext, document: Document) -> None:
    if (document.size or 0) > MAX_FILE_BYTES:
        _import(context, TooLarge(MAX_FILE_BYTES))
    elif (read := context.fetch_and_rerun(Download(document.file_id))) is not None:
        _import(context, read)
    else:
        context.answer(context.words.say("I couldn't fetch that file. Please send it again."))


def _import(context: HandlerContext, read: GameFile | Problem) -> None:
    if isinstance(read, GameFile):
        resume(context, dealing.save_import(context, read))
    elif isinstance(read, OtherProgramsDeal):
        context.send(OutgoingMessage(_advise_on_deal(read.number, context.words), examples=True))
    else:
        words = context.words
        context.answer(
            words.say("{reason} Nothing was imported.", reason=explain_file(read, words))
        )


def _advise_on_deal(number: int | None, words: Words) -> str:
    if number:
        return words.say(
            "That is deal {number}, as another program writes it. Send `/new {number}` to play it.",
            number=number,
        )
    return words.say(
        "That is a deal from another program, and I deal by number only. If it is from PySolFC, "
        "send `/new` and its number. On a computer with Kabal, `kabal solve` reads such a file, "
        "and says whether it can be won."
    )


ROUTES: Routes = (CommandRoute("export", export, N_("Get this game as a file")),)
