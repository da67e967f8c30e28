"""/daily, /challenge, their links and their rankings."""

from datetime import UTC, datetime

from bot.chat.buttons import Button, Place, Verb, challenge_link, read_link
from bot.chat.handlers.advice import busy_text
from bot.chat.handlers.deals import current_or_new, deal
from bot.chat.handlers.visit import Visit, words_of
from bot.chat.letter import Letter
from bot.chat.needs import DealOfTheDay
from bot.chat.words import Words
from bot.play import challenges, dealing
from bot.play.challenges import DAILY_RULES, Ranking
from bot.play.preferences import Order
from bot.play.sitting import Sitting
from bot.storage.models import Challenge, Game

_PLACES_SHOWN = 30


def daily(visit: Visit) -> None:
    if visit.is_late():
        return
    sitting = visit.sitting
    day = datetime.fromtimestamp(visit.incoming.date or sitting.now, UTC).date().isoformat()
    number = challenges.stored_daily(sitting, day)
    if not number and (found := visit.need(DealOfTheDay(day))):
        number = challenges.store_daily(sitting, day, found)
    if not number:
        visit.answer(busy_text(visit.words))
    elif sitting.chat.is_group:
        _post(visit, challenges.host(sitting, number, DAILY_RULES, day))
    else:
        visit.answer(
            visit.words.say("The deal of {day} is the same for everyone, and can be won.", day=day)
        )
        dealing.open_deal(sitting, number, DAILY_RULES)


def challenge(visit: Visit) -> None:
    sitting = visit.sitting
    if not visit.is_late() and (game := current_or_new(visit)):
        hosted = challenges.host(sitting, int(game.deal), game.rules)
        if not sitting.chat.is_group:
            challenges.join(sitting, hosted, visit.incoming.player)
        _post(visit, hosted)


def open_link(visit: Visit) -> bool:
    """Act on /start's parameter. False if it is not a challenge."""
    sitting, say = visit.sitting, visit.words.say
    link = read_link(visit.argument)
    if not link:
        visit.answer(say("That link holds no deal. It may have been cut short."))
        return False
    number, rules, token = link
    if sitting.chat.is_group:
        deal(visit, Order(rules, number))
        return True
    found = challenges.find(sitting, token) if token else None
    if found and (int(found.deal), found.rules) != (number, rules):
        found = None
    if found:
        challenges.join(sitting, found, visit.incoming.player)
        text = say(
            "You are in the challenge, and its ranking will show your name. "
            "Your first game of this deal counts, and the fewest moves win."
        )
        visit.answer(text)
    game = dealing.open_deal(sitting, number, rules)
    if found and game.was_won:
        refresh_post(visit, found)
    return True


def ranking_button(visit: Visit) -> None:
    """Only the challenge's own post is filled: names in another could not be forgotten."""
    found, say = challenges.find(visit.sitting, visit.argument), visit.words.say
    if not found or found.chat_id != visit.sitting.chat.id:
        visit.toast = say("That challenge is over.")
        return
    if found.message_id:
        refresh_post(visit, found)
    if visit.tap and visit.tap.message_id == found.message_id:
        visit.toast = say("The ranking is up to date.")
    else:
        visit.toast = say("This challenge has been posted again further down.")


def report_win(visit: Visit, game: Game) -> None:
    """The winner hears only their own place: names stand in one post, where they can be removed."""
    sitting = visit.sitting
    joined = challenges.entered_with(sitting, game)
    if joined and not challenges.ranks(sitting, game):
        text = visit.words.say("This win doesn't rank: only your first game of the deal does.")
        visit.send({"text": text})
        return
    for entered in joined:
        refresh_post(visit, entered)
        winners = [winner.user_id for winner in challenges.ranking(sitting, entered).winners]
        if len(winners) > 1 and sitting.chat.id in winners:
            place = winners.index(sitting.chat.id) + 1
            text = visit.words.say(
                "You are number {place} of the {n} who have won this challenge.",
                place=place,
                n=len(winners),
            )
            visit.send({"text": text})


def refresh_post(visit: Visit, hosted: Challenge) -> None:
    """Bring the ranking up to date where the challenge was posted, or post it if that is lost."""
    if host := visit.sitting.elsewhere(hosted.chat_id, hosted.topic_id):
        letter = dict(_invitation(host, hosted, visit.bot_name))
        host.reply(letter, message_id=hosted.message_id, challenge_token=hosted.token)


def _post(visit: Visit, hosted: Challenge) -> None:
    """A challenge has one post, so that no copy keeps a name that was to be forgotten."""
    sitting = visit.sitting
    if hosted.message_id:
        moved = visit.words.say("This challenge has been posted again further down.")
        sitting.reply({"text": moved}, message_id=hosted.message_id)
        hosted.message_id = None
    letter = _invitation(sitting, hosted, visit.bot_name)
    sitting.reply(dict(letter), challenge_token=hosted.token)


def _invitation(host: Sitting, hosted: Challenge, bot_name: str) -> Letter:
    words = words_of(host.chat)
    say = words.say
    link = challenge_link(bot_name, int(hosted.deal), hosted.rules, hosted.token)
    title = say("The deal of {day}", day=hosted.day) if hosted.day else say("A challenge")
    if host.chat.is_group:
        how = say("Play it in private. The fewest moves win.")
    else:
        how = say("Send friends this link. You and those who open it are ranked by name.")
    head = "\n".join((title, words.game(hosted.deal, hosted.rules), how, link))
    refresh = Button(Place.REPLY, Verb.RANKING, argument=hosted.token).key(say("Update ranking"))
    return {
        "text": f"{head}\n\n{_ranking_text(challenges.ranking(host, hosted), words)}",
        "headings": True,
        "keyboard": [[{"text": say("Play"), "url": link}, refresh]],
    }


def _ranking_text(ranking: Ranking, words: Words) -> str:
    shown = ranking.winners[:_PLACES_SHOWN]
    lines = [words.say("Ranking")]
    for place, winner in enumerate(shown, 1):
        mark = " *" if winner.assisted else ""
        lines.append(f"{place}. {winner.name}: {words.moves(winner.moves or 0)}{mark}")
    if not shown:
        lines.append(words.say("Nobody has won it yet."))
    if more := len(ranking.winners) - len(shown):
        lines.append(words.plural("{n} more has won.", "{n} more have won.", more))
    if ranking.playing:
        lines.append(
            words.plural("{n} is still playing.", "{n} are still playing.", ranking.playing)
        )
    if any(winner.assisted for winner in shown):
        lines.append(words.say("* used hint, check, undo, rewind or restart"))
    return "\n".join(lines)
