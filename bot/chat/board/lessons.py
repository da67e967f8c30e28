"""The one line that teaches each rule."""

from bot.chat.words import N_, Words
from bot.play.lessons import Lesson

_TEXTS = {
    Lesson.FINISH: N_("No hidden card can stop you now: Finish wins."),
    Lesson.KING: N_("Only a king can start an empty column."),
    Lesson.BUILD: N_("Columns build down, red and black in turn."),
    Lesson.AUTOMATIC: N_("Cards that you won't need go home by themselves."),
    Lesson.HOME: N_("Each suit goes home in order, from ace to king."),
    Lesson.STRIP: N_("The cards that you have drawn stay in view, in order."),
    Lesson.FETCH: N_("You can play a card that you have seen: I draw to it."),
    Lesson.PAIR: N_("A button with + plays two moves."),
    Lesson.TURN_UP: N_("Uncover a face-down card, and it turns up."),
    Lesson.DRAW: N_("Draw from the stock to find more cards to play."),
    Lesson.DRAW_THREE: N_("Of the three cards drawn, only the top one is free."),
    Lesson.OUT_OF_REACH: N_("Draws skip some cards. Play an earlier one, and others come up."),
    Lesson.RUN: N_("A card moves with all that lies on it."),
    Lesson.TURN_OVER: N_("On an empty stock, a draw turns the waste over."),
    Lesson.TAKE_BACK: N_("A card can come back from home, to be built on."),
    Lesson.AUTO_MORE: N_("Fewer taps? With “auto more”, I also play the obvious moves."),
}


def lesson_text(lesson: Lesson, words: Words) -> str:
    # Translators: Introduces the line that teaches a beginner one rule.
    return words.say("Tip: {lesson}", lesson=words.say(_TEXTS[lesson]))
