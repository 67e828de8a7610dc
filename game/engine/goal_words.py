"""Whole sentences for a challenge's goal, and for how it stands."""

from functools import reduce

from game.engine.card_names import as_object, card_name
from game.engine.goals import Challenge, Headway, Kind, State, is_won_by_clearing
from game.engine.wording import sentences
from game.translation import _, grouped, ngettext


def goal_sentence(challenge: Challenge) -> str:
    """Such as "Move the ace of spades to the foundation. You have 9 moves."."""
    within = challenge.goal.within
    if within is None:
        return warned_task(challenge)
    limit = ngettext("You have {count} move.", "You have {count} moves.", within)
    return sentences(warned_task(challenge), limit.format(count=grouped(within)))


def warned_task(challenge: Challenge) -> str:
    """The task and, if that is a score, what would cost points."""
    scoring = challenge.rules.scoring
    if challenge.goal.kind is Kind.SCORE and scoring and scoring.warning:
        return sentences(task_sentence(challenge), _(scoring.warning))
    return task_sentence(challenge)


def headway_sentences(challenge: Challenge, headway: Headway) -> str:
    """How the challenge stands, for a listener."""
    parts = filter(None, (headway_words(challenge, headway), moves_left_words(headway)))
    return ending_sentence(headway) or sentences(*(_("{label}.").format(label=p) for p in parts))


def task_sentence(challenge: Challenge) -> str:
    """The goal without its limit of moves."""
    goal = challenge.goal
    if goal.kind is Kind.WIN or _names_the_last_cards(challenge):
        return _("Win the game.")
    if goal.kind is Kind.SCORE:
        return _("Reach a score of {score}.").format(score=_score(challenge, goal.amount))
    if goal.kind is Kind.CHAIN:
        return ngettext(
            "Play a chain of {count} card without drawing.",
            "Play a chain of {count} cards without drawing.",
            goal.amount,
        ).format(count=goal.amount)
    clears = is_won_by_clearing(challenge.rules, challenge.start)
    discards = any(spec.out_of_play for spec in challenge.rules.piles.values())
    if len(goal.cards) == 1:
        placing = _("Discard {card}.") if discards else _("Move {card} to the foundation.")
        words = _("Clear {card}.") if clears else placing
        return words.format(card=as_object(goal.cards[0]))
    either = not clears and _has_duplicates_to_spare(challenge)
    if either and discards:
        # Translators: in a game with two decks, either of two identical cards will do.
        words = _("Discard one of each: {list}.")
    elif either:
        # Translators: in a game with two decks, either of two identical cards will do.
        words = _("Move one of each to the foundations: {list}.")
    elif clears:
        words = _("Clear these cards: {list}.")
    elif discards:
        words = _("Discard these cards: {list}.")
    else:
        words = _("Move to the foundations: {list}.")
    return words.format(list=", ".join(map(card_name, goal.cards)))


def headway_words(challenge: Challenge, headway: Headway) -> str:
    """Such as "Cards: 1 of 3". It is empty for a win, which has nothing to count."""
    kind, done, needed = challenge.goal.kind, headway.done, headway.needed
    if kind is Kind.SCORE:
        return _("Score: {done} of {needed}").format(
            done=_score(challenge, done), needed=_score(challenge, needed)
        )
    if kind is Kind.WIN:
        return ""
    words = _("Cards: {done} of {needed}") if kind is Kind.CARDS else _("Chain: {done} of {needed}")
    return words.format(done=done, needed=needed)


def moves_left_words(headway: Headway) -> str:
    left = headway.moves_left
    if left is None:
        return ""
    return ngettext("{count} move left", "{count} moves left", left).format(count=grouped(left))


def ending_sentence(headway: Headway) -> str:
    """It is empty while the challenge goes on."""
    return {
        State.OPEN: "",
        State.MET: _("The goal is met."),
        State.OUT_OF_MOVES: _("You are out of moves."),
        State.MISSED: _("You won the game but missed the goal."),
    }[headway.state]


def _has_duplicates_to_spare(challenge: Challenge) -> bool:
    """Whether the goal names each card once, though the game has more than one of it."""
    named = [card.name for card in challenge.goal.cards]
    deck = [card.name for card in challenge.rules.pack()]
    return all(named.count(name) == 1 < deck.count(name) for name in named)


def _names_the_last_cards(challenge: Challenge) -> bool:
    """Whether the goal names the card that completes each foundation, such as all four kings."""
    rules, cards = challenge.rules, challenge.goal.cards
    if not 1 < len(cards) == len(rules.foundations):
        return False
    end = reduce(rules.apply, challenge.proof, challenge.start)
    tops = [card for name in rules.foundations for card in end[name][-1:]]
    return rules.won(end) and sorted(tops) == sorted(cards)


def _score(challenge: Challenge, score: int) -> str:
    scoring = challenge.rules.scoring
    return scoring.written(score) if scoring else grouped(score)
