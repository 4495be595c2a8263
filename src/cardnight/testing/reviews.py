"""Checks that a game can be reviewed, and that a review judges no move by hindsight."""

from collections.abc import Mapping
from itertools import islice

from cardnight.analysis.review import luck
from cardnight.analysis.review.findings import Inquiry, Subject
from cardnight.analysis.review.reviews import so_far
from cardnight.api import bot, new_game
from cardnight.bots.matches import play_on
from cardnight.engine.cards.randomness import stream
from cardnight.engine.game import Game
from cardnight.engine.rules.options import Value
from cardnight.engine.words.phrases import Voice
from cardnight.testing.battery import check_sentence
from cardnight.testing.secrecy import with_unseen_cards_traded

_A_GLANCE = 4


def check_review(
    game_id: str, players: int, options: Mapping[str, Value], seed: int, moves: int = 14
) -> None:
    """`random` plays, since a review must value moves that no bot would consider."""
    game = new_game(game_id, players, options, seed)
    made = list(islice(play_on(game, [bot("random", seed)] * players, seed), moves))
    seat, random = made[0][0], stream("review check", seed)
    inquiry = _judged(game, seat)
    for decision in so_far(inquiry).decisions:
        assert 0 <= decision.cost <= 1, f"'{decision.played}' is said to cost {decision.cost}"
        if decision.verdict != "fine":
            check_sentence(Voice(you=seat).say(decision.reason))
    # Only within the first hand, since cards that were unseen in a later one may have been seen before.
    other = None if game.position.results else with_unseen_cards_traded(game, seat, random)
    assert other is None or _costs(_judged(other, seat)) == _costs(inquiry), (
        "what a move cost depends on cards that its seat had not seen"
    )


def check_luck(game_id: str, players: int, options: Mapping[str, Value], seed: int) -> None:
    inquiry = Inquiry(Subject(new_game(game_id, players, options, seed).record(), 0))
    if inquiry.story.was_dealt:
        tries = luck.tries_of_deal(inquiry.story, None, 0, False, stream("luck check", seed))
        assert all(0 <= chance <= 1 for chance in tries), f"a hand leaves chances of {tries}"


def _judged(game: Game, seat: int) -> Inquiry:
    inquiry = Inquiry(Subject(game.record(), seat, iterations=_A_GLANCE))
    for turn in inquiry.choices():
        inquiry.judge(turn)
    return inquiry


def _costs(inquiry: Inquiry) -> list[float]:
    return [judgement.cost for judgement in inquiry.findings.judgements.values()]
