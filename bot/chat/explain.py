"""Why something was refused, in whole sentences. Strict mypy fails here if a case is left out."""

from bot.chat.words import Words, sentence
from bot.engine import Refusal, file_problems, refusals
from bot.engine.typed import NoSuchColumn, NotAlone, NotUnderstood, TooManyMoves
from bot.play.moving import GameFull

_QUOTE_LENGTH = 40


def shorten(text: str, limit: int = _QUOTE_LENGTH) -> str:
    """A user's text, fit to stand inside one line of ours."""
    visible = "".join(
        c for c in text[: limit * 4] if c.isprintable() or c.isspace() or c == "\u200d"
    )
    line = " ".join(visible.split())
    return line if len(line) <= limit else line[: limit - 1] + "…"


def explain(why: Refusal | GameFull, words: Words) -> str:
    return sentence(_reason(why, words))


def _reason(why: Refusal | GameFull, words: Words) -> str:
    say, name = words.say, words.card
    match why:
        case refusals.NotInReach(card):
            return say("You can't reach {card} now.", card=name(card))
        case refusals.WrongColour(card, onto):
            return say(
                "{card} can't go on {onto}: colours must alternate.",
                card=name(card),
                onto=words.onto(onto),
            )
        case refusals.WrongRank(card, onto):
            return say(
                "{card} can't go on {onto}: columns build down, one rank at a time.",
                card=name(card),
                onto=words.onto(onto),
            )
        case refusals.NeedsKing():
            return say("Only a king can start an empty column.")
        case refusals.AlreadyThere(card, column):
            return say("{card} is already in column {column}.", card=name(card), column=column)
        case refusals.AlreadyHome(card):
            return say("{card} is already home.", card=name(card))
        case refusals.Covered(card):
            return say("{card} is covered: only a column's top card can go home.", card=name(card))
        case refusals.NotNextHome(card, needed):
            return say(
                "{card} can't go home yet: its foundation needs {needed} next.",
                card=name(card),
                needed=name(needed),
            )
        case refusals.NothingToDraw():
            return say("The stock and the waste are both empty.")
        case refusals.NoPassLeft(passes):
            return words.plural(
                "The waste can't be turned over: this game allows {n} pass through the stock.",
                "The waste can't be turned over: this game allows {n} passes through the stock.",
                passes,
            )
        case refusals.AlreadyWon():
            return say("This game is won. Send /new for another.")
        case refusals.TurnOverCosts():
            return say("Turning the waste over costs points or a pass, so only Draw does it.")
        case refusals.NothingPlayable():
            return say("Drawing won't bring up a card that can be played now.")
        case refusals.NothingUnseen():
            return say("You have seen the whole stock.")
        case refusals.CannotFinish():
            return say(
                "The game can't finish by itself yet: some cards are hidden or out of reach."
            )
        case refusals.EmptyColumn(column):
            return say("Column {column} is empty.", column=column)
        case refusals.EmptyWaste():
            return say("The waste is empty. Draw first.")
        case refusals.NoRunFits(source, target):
            return say(
                "Nothing in column {source} fits on column {target}: "
                "columns build down in alternating colours.",
                source=source,
                target=target,
            )
        case refusals.NoPlace(card):
            return say("{card} can't go home or onto any column now.", card=name(card))
        case refusals.NotOnTop(onto):
            return say("{card} is not the top card of a column.", card=name(onto))
        case refusals.NoEmptyColumn():
            return say("No column is empty.")
        case refusals.BetweenFoundations():
            return say("A card can't move from one foundation to another.")
        case refusals.NothingComesBack(column):
            return say("No foundation's top card fits on column {column}.", column=column)
        case refusals.Ambiguous(cards):
            return say("Several cards fit: {cards}. Name one.", cards=", ".join(map(name, cards)))
        case GameFull(limit):
            return say(
                "A game holds {limit} moves, and this one is full. Undo or restart.", limit=limit
            )


def explain_unread(why: NotUnderstood | TooManyMoves | NotAlone, words: Words) -> str:
    match why:
        case NoSuchColumn():
            return words.say(
                "Columns run from 1 to 7, so “{part}” is no move. Nothing was played.",
                part=shorten(why.part),
            )
        case NotUnderstood():
            return words.say(
                "I don't understand “{part}”, so nothing was played. "
                "Try d to draw, 35 for column 3 to 5, or 9h for 9♥. More in /help.",
                part=shorten(why.part),
            )
        case TooManyMoves():
            return words.say(
                "A message holds up to {limit} moves, so nothing was played.", limit=why.limit
            )
        case NotAlone():
            return words.say(
                "Send a word such as undo, hint or restart by itself. Nothing was played."
            )


def explain_file(problem: file_problems.Problem, words: Words) -> str:
    say = words.say
    match problem:
        case file_problems.TooLarge(limit):
            return say(
                "That file is too large: a game file is at most {size} kB.", size=limit // 1024
            )
        case file_problems.NotAGame():
            return say("That is not a game file. One starts with “kabal 1”, and /export makes one.")
        case file_problems.NewerVersion(version):
            return say(
                "That file is in format {version}, which needs a newer Kabal.", version=version
            )
        case file_problems.NoDeal():
            return say("The file lacks a line with the deal's number, such as “deal 1”.")
        case file_problems.BadLine(line, text):
            return say(
                "Line {line}: “{text}” is unknown, repeated or out of range.",
                line=line,
                text=shorten(text),
            )
        case file_problems.UnreadableMove(line, number, text):
            return say(
                "Line {line}: move {number}, “{text}”, is not written like D, 9H>3 or AS>F.",
                line=line,
                number=number,
                text=shorten(text),
            )
        case file_problems.IllegalMove(line, number, text, why):
            return say(
                "Line {line}: move {number}, “{text}”, is not allowed. {reason}",
                line=line,
                number=number,
                text=shorten(text),
                reason=explain(why, words),
            )
        case file_problems.TooLong(limit):
            return say("The file has too many moves: a game holds {limit}.", limit=limit)
