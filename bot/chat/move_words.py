"""The words of a language's file that typed moves may use."""

from functools import cache

from bot.engine.typed import Area, Request, Term, Vocabulary
from bot.locales import N_, Language

# Translators: How a card is named in words. Keep the order that is usual in your language: typed
# moves follow it.
CARD_NAME = N_("{rank} of {suit}")
RANK_NAMES = (
    # Translators: The ranks, as in "ace of spades". Each can also be typed.
    N_("rank|ace"),
    N_("rank|two"),
    N_("rank|three"),
    N_("rank|four"),
    N_("rank|five"),
    N_("rank|six"),
    N_("rank|seven"),
    N_("rank|eight"),
    N_("rank|nine"),
    N_("rank|ten"),
    N_("rank|jack"),
    N_("rank|queen"),
    N_("rank|king"),
)
# Translators: The 13 ranks with commas between, in the form that they take after "on" in a move.
# Leave it empty if they don't change.
RANKS_AFTER_ON = N_(
    "rank after on|ace, two, three, four, five, six, seven, eight, nine, ten, jack, queen, king"
)
# Translators: The suits, in the form that they take in "ace of spades". Each can also be typed.
SUIT_NAMES = (N_("suit|spades"), N_("suit|hearts"), N_("suit|clubs"), N_("suit|diamonds"))

_TYPED_RANKS = (
    # Translators: Every "typed" text lists what players may type for one thing: words or phrases
    # with commas between, as many as you like. A * stands for an ending of up to five letters, as
    # in "корол*". Letter case and accents make no difference. For a rank or suit, add its
    # inflections, its nicknames and the initial that players use.
    N_("typed|ace"),
    N_("typed|two"),
    N_("typed|three"),
    N_("typed|four"),
    N_("typed|five"),
    N_("typed|six"),
    N_("typed|seven"),
    N_("typed|eight"),
    N_("typed|nine"),
    N_("typed|ten"),
    N_("typed|jack"),
    N_("typed|queen"),
    N_("typed|king"),
)
_TYPED_SUITS = (N_("typed|spades"), N_("typed|hearts"), N_("typed|clubs"), N_("typed|diamonds"))
_TERMS: dict[Term | Area | Request, str] = {
    # Translators: Typed between a card's rank and its suit.
    Term.OF: N_("typed|of"),
    # Translators: Typed between a card and where it goes.
    Term.TO: N_("typed|to, on, onto"),
    # Translators: Typed between two moves.
    Term.THEN: N_("typed|then, and"),
    # Translators: Words that make no difference to a move.
    Term.FILLER: N_("typed|the, move, play, put, from"),
    # Translators: Typed before a column's number.
    Term.COLUMN: N_("typed|column, col"),
    Area.EMPTY_COLUMN: N_("typed|empty column, empty"),
    Area.WASTE: N_("typed|waste"),
    Area.FOUNDATION: N_("typed|home, foundation"),
    # Translators: Typed with a card that must be drawn to first, as the text view's buttons say.
    Term.FROM_STOCK: N_("typed|from the stock"),
    # Translators: This and the rest do what the buttons of those names do. Include the buttons'
    # words.
    Term.DRAW: N_("typed|draw, draw a card, turn over"),
    Term.NEXT_PLAYABLE: N_("typed|next playable, next"),
    Term.SEE_ALL: N_("typed|see all"),
    Term.FINISH: N_("typed|finish"),
    Request.UNDO: N_("typed|undo"),
    Request.REDO: N_("typed|redo"),
    Request.HINT: N_("typed|hint"),
    Request.RESTART: N_("typed|restart"),
    Request.CHECK: N_("typed|check"),
    Request.REWIND: N_("typed|rewind"),
}


@cache
def vocabulary_of(language: Language) -> Vocabulary:
    def rows(names: tuple[str, ...], typed: tuple[str, ...]) -> list[list[str]]:
        pairs = zip(names, typed, strict=True)
        return [language.own_words(name) + language.own_words(more) for name, more in pairs]

    card_name = language.text(CARD_NAME)
    return Vocabulary(
        rows(RANK_NAMES, _TYPED_RANKS),
        rows(SUIT_NAMES, _TYPED_SUITS),
        {term: language.own_words(source) for term, source in _TERMS.items()},
        suit_first=card_name.find("{suit}") < card_name.find("{rank}"),
    )
