"""A finished review as words and as a chart."""

from typing import Any

from bot.chat.board.chances import percent
from bot.chat.board.labels import action_name, move_name
from bot.chat.words import Words, sentence
from bot.engine import Draw
from bot.solver.coaching import Findings, Turning
from render import ReviewPoint

_STOPS_IN_WORDS = 4


def review_lines(findings: Findings, words: Words, *, is_lost: bool) -> list[str]:
    say, points = words.say, findings.review.chances
    first, last = percent(points[0].chance), percent(points[-1].chance)
    ends = say("Chance to win: {first} at the deal, {last} at the end.", first=first, last=last)
    # With mistakes to tell, it would push the chart off a phone's screen.
    lines = [ends] if words.spoken or not findings.turnings else []
    if words.spoken and (course := _course(findings, words)):
        lines.append(course)
    lines += [f"{n}. {_mistake(each, words)}" for n, each in enumerate(findings.turnings, 1)]
    if not findings.turnings and is_lost:
        lines.append(say("I found no mistake, so put this loss down to the cards."))
    elif not findings.turnings:
        lines.append(say("I found no mistake."))
    if bad_luck := _bad_luck(findings, words):
        lines.append(bad_luck)
    return [*lines, say("I judge only by the cards that you had seen at the time.")]


def _mistake(turning: Turning, words: Words) -> str:
    mistake, table, better = turning
    move = mistake.played[0]
    played = words.say("Draw") if isinstance(move, Draw) else move_name(move, table, words)
    return words.say(
        # Translators: A mistake in a review. {move} and {better} are buttons' labels.
        "Move {n}: {move} cut your chance from {before} to {after}. Better: {better}.",
        n=mistake.at + 1,
        move=_unbroken(played, words),
        before=percent(mistake.chance),
        after=percent(mistake.chance - mistake.cost),
        better=_unbroken(sentence(action_name(better, table, words)), words),
    )


def _unbroken(name: str, words: Words) -> str:
    """A move in signs is hard to read across two lines."""
    return name if words.spoken else name.replace(" ", "\N{NO-BREAK SPACE}")


def _bad_luck(findings: Findings, words: Words) -> str | None:
    if not (luck := findings.review.bad_luck):
        return None
    after = _chance_after(findings, luck.at)
    figures = {"n": luck.at + 1, "before": percent(after + luck.cost), "after": percent(after)}
    if isinstance(findings.unlucky_move, Draw):
        return words.say(
            "Bad luck at move {n}: what you drew cut your chance from {before} to {after}.",
            **figures,
        )
    return words.say(
        "Bad luck at move {n}: the card that turned up cut your chance from {before} to {after}.",
        **figures,
    )


def _chance_after(findings: Findings, at: int) -> float:
    return next(point.chance for point in findings.review.chances if point.at > at)


def _course(findings: Findings, words: Words) -> str | None:
    """What the chart shows, at a few evenly spaced points."""
    between = findings.review.chances[1:-1]
    places = {len(between) * (2 * n + 1) // (2 * _STOPS_IN_WORDS) for n in range(_STOPS_IN_WORDS)}
    stops = [
        # Translators: {chance} is a percentage. A few of these follow "On the way:".
        words.say("{chance} after move {n}", chance=percent(point.chance), n=point.at)
        for place, point in enumerate(between)
        if place in places
    ]
    return words.say("On the way: {chances}.", chances=", ".join(stops)) if stops else None


def review_chart(findings: Findings, words: Words, *, dark: bool) -> dict[str, Any]:
    return {
        # Translators: This and the next three are in the review's chart.
        "title": words.say("Your chance to win"),
        "moves_label": words.say("chart|Moves"),
        "mistake_label": words.say("Mistake"),
        "bad_luck_label": words.say("Bad luck"),
        "points": _points(findings),
        "dark": dark,
    }


def _points(findings: Findings) -> list[ReviewPoint]:
    """Each fall is drawn with the figures that the words give for it."""
    mistakes = {each.mistake.at: (n, each.mistake) for n, each in enumerate(findings.turnings, 1)}
    luck, points = findings.review.bad_luck, []
    for at, chance in findings.review.chances:
        if at in mistakes:
            number, mistake = mistakes[at]
            fall = ReviewPoint(at + len(mistake.played), mistake.chance - mistake.cost, number)
            points += [ReviewPoint(at, mistake.chance), fall]
        else:
            points.append(ReviewPoint(at, chance))
        if luck and luck.at == at:
            points.append(ReviewPoint(at + 1, _chance_after(findings, at), bad_luck=True))
    return points
