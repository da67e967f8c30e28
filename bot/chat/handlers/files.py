"""Games as files: export, and import by document or paste."""

from bot.chat.explain import explain_file
from bot.chat.handlers.context import HandlerContext
from bot.chat.handlers.deals import resume
from bot.chat.handlers.declare import CommandRoute, Routes, with_game
from bot.chat.incoming import Document
from bot.chat.jobs.lookups import Download, read_or_problem
from bot.chat.outbox.message import File, OutgoingMessage
from bot.chat.words import Words
from bot.engine.file_problems import OtherProgramsDeal, Problem, TooLarge
from bot.engine.gamefile import MAX_FILE_BYTES, GameFile, looks_like_moves_of_game, write_game
from bot.play import dealing
from bot.storage.models import Game

_MAY_BE_CUT_FROM = 4096 - 300
"""Apps cut a long text at a line end or a space shortly before a message's limit."""
_REST_COMES_WITHIN = 30


@with_game
def export(context: HandlerContext, game: Game) -> None:
    words = context.words
    file = File(
        f"kabal-{game.deal}.txt",
        write_game(dealing.export(context, game)),
        words.say("I may not send files here, and the game is too long for a message."),
    )
    text = words.plural(
        "{game}, after {n} move. Send me this file to play on from here.",
        "{game}, after {n} moves. Send me this file to play on from here.",
        game.move_count,
        game=words.game(game.deal, game.rules),
    )
    context.send(OutgoingMessage(text, attachment=file))


def import_pasted(context: HandlerContext, text: str) -> None:
    read = read_or_problem(text)
    is_won = isinstance(read, GameFile) and read.table().is_won
    if is_won or len(text.encode("utf-16-le", "replace")) // 2 < _MAY_BE_CUT_FROM:
        _import(context, read)
        return
    dealing.note_cut_paste(context)
    text = context.words.say(
        "That game is so long that Telegram may have cut it into several messages. "
        "Nothing was imported. Please send it as a file."
    )
    context.answer(text)


def is_rest_of_cut_paste(context: HandlerContext, text: str) -> bool:
    """The first message has had the answer, and the others must not be played as moves."""
    since_cut = context.now - (context.seat.cut_paste_at or 0)
    return 0 <= since_cut < _REST_COMES_WITHIN and looks_like_moves_of_game(text)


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


ROUTES: Routes = (CommandRoute("export", export),)
