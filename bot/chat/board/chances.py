"""A chance of winning in words."""

from bot.chat.words import Words


def percent(chance: float) -> str:
    """0% and 100% are kept for what is certain."""
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def odds_text(words: Words) -> str:
    return words.say(
        "Odds: your chance to win after each move, with good play. "
        "They go by the cards you have seen, and can be a few points off."
    )


def winnable_note(words: Words) -> str:
    return words.say("This deal is known to be winnable, but the figures treat it as any deal.")
