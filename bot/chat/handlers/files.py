"""Games as files: export, and import by document or paste."""

from bot.chat.explain import explain_file
from bot.chat.handlers.saved import resume
from bot.chat.handlers.visit import Visit, with_game
from bot.chat.incoming import Document
from bot.chat.letter import Attachment
from bot.chat.needs import Download
from bot.engine.file_problems import Problem, TooLarge
from bot.engine.gamefile import MAX_FILE_BYTES, GameFile, GameFileError, read_game, write_game
from bot.play import dealing
from bot.storage.models import Game


@with_game
def export(visit: Visit, game: Game) -> None:
    words = visit.words
    attachment: Attachment = {
        "name": f"kabal-{game.deal}.txt",
        "content": write_game(dealing.export(visit.sitting, game)),
        "refused": words.say("I may not send files here, and the game is too long for a message."),
    }
    text = words.say(
        "{game}, after {moves}. Send me this file to play on from here.",
        game=words.game(game.deal, game.rules),
        moves=words.moves(game.move_count),
    )
    visit.send({"text": text, "attachment": attachment})


def read_or_problem(data: bytes | str) -> GameFile | Problem:
    try:
        return read_game(data)
    except GameFileError as error:
        return error.problem


def import_pasted(visit: Visit, text: str) -> None:
    _import(visit, read_or_problem(text))


def import_document(visit: Visit, document: Document) -> None:
    if (document.size or 0) > MAX_FILE_BYTES:
        _import(visit, TooLarge(MAX_FILE_BYTES))
    elif (read := visit.need(Download(document.file_id))) is not None:
        _import(visit, read)
    else:
        visit.answer(visit.words.say("I couldn't fetch that file. Please send it again."))


def _import(visit: Visit, read: GameFile | Problem) -> None:
    if isinstance(read, GameFile):
        resume(visit, dealing.save_import(visit.sitting, read))
    else:
        words = visit.words
        visit.answer(words.say("{reason} Nothing was imported.", reason=explain_file(read, words)))
