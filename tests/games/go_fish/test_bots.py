from itertools import islice
from statistics import fmean

import cardnight
from cardnight.bots.matches import play_on
from cardnight.engine.cards.cards import KING, QUEEN, of_rank
from cardnight.engine.cards.randomness import stream
from cardnight.games.go_fish.bot.memory import Asks
from cardnight.games.go_fish.bot.policy import choose
from cardnight.games.go_fish.events import Asked
from cardnight.testing.staging import stacked
from tests.games.advising import choices, hinted
from tests.games.asking_the_coach import reason
from tests.helpers import play


def dealt(*hands, then="", **options):
    return cardnight.new_game("go-fish", len(hands), options, 1, [stacked(*hands, then=then)])


def test_easy_only_sometimes_remembers_an_ask_and_the_hint_always_does():
    hands = ("QC QD 2C 3C 4C 5C 6C", "QH QS 7D 8D 9D TD JD", "KC KD KH 7H 8H 9H TH")
    game = play(dealt(*hands, then="AS"), "ask 2 Q")
    assert 4 < choices("easy", game, 1).count("ask 0 Q") < 16
    assert hinted(game, 1) == (
        "ask 0 Q",
        "Seat 0 asked for queens, and must still have at least one. A catch gives you another go.",
    )


def test_normal_presses_on_with_its_longest_rank_but_not_where_it_has_just_taken_them_all():
    game = dealt("QC QD 2C 3C 4C 5C 6C", "QH 7S 7D 8D 9D TD JD")
    assert set(choices("normal", game, 0)) == {"ask 1 Q"}
    assert "ask 1 Q" not in choices("normal", play(game, "ask 1 Q"), 0)


def test_strong_takes_last_the_sure_catch_that_ends_the_game():
    game = dealt("QH KH 9H 5C 5D 6C 6D", "2C 2D 3C 3D 4C 4D QC", "KC AS 2S 3S 4S 7S 8S", book=2)
    for seat, rank in ((1, QUEEN), (2, KING)):
        game.position.announce(Asked(seat, 3 - seat, rank))
        game.position.hands[seat].is_known_to_have(of_rank(rank))
    assert set(choices("normal", game, 0)) == {"ask 1 Q", "ask 2 K"}
    assert set(choices("strong", game, 0, tries=4)) == {"ask 2 K"}


def test_the_coach_names_a_poor_chance_only_with_what_outweighs_it():
    game = dealt("QC QD QH 3C 4C 5C 6C", "2H 7S 7D 8D 9D TD JD", then="AS KS")
    assert reason(game, "ask 1 3") == "No other ask is likelier to succeed: the chance is about 4 in 10."
    assert reason(play(game, "ask 1 Q", "ask 0 7"), "ask 1 Q") == (
        "A catch completes your set of queens. You have shown that you hold queens, so if Seat 1 has drawn "
        "one you lose yours unless you ask first. The chance is less than 1 in 10, but a likelier ask would "
        "give away another of your ranks."
    )


def test_a_rival_who_did_not_ask_back_is_thought_to_have_little_but_its_latest_draw():
    game = dealt("QC QD QH 3C 4C 5C 6C", "2H 7S 7D 8D 9D TD JD", then="AS KS AH KH AD KD")
    play(game, "ask 1 Q", "ask 0 7", "ask 1 3", "ask 0 8", "ask 1 4", "ask 0 9")
    asks = game.view(0).position.recall(Asks)
    assert asks.drawn_since_lacking(1, QUEEN) == 3
    assert 1 < asks.likely_draws(1, QUEEN, asks.overlooks(1)) < 1.5
    assert asks.likely_draws(1, KING, asks.overlooks(1)) == 10
    view = game.view(0)
    strategy, sampler = view.info.strategy(view, view.info.policy, stream("test", 1)), view.sampler()
    by_reading = sum(strategy.deal(sampler).hands[1].holds_any(of_rank(QUEEN)) for _ in range(600))
    by_chance = sum(sampler.deal(strategy.random).hands[1].holds_any(of_rank(QUEEN)) for _ in range(600))
    assert by_reading < 0.75 * by_chance


def test_a_rival_who_forgets_to_ask_back_is_told_from_one_who_remembers():
    def read_after(rival, seed):
        game = cardnight.new_game("go-fish", 2, seed=seed)
        for _ in islice(play_on(game, [cardnight.bot("normal", seed), cardnight.bot(rival, seed)], seed), 45):
            pass
        return game.view(0).position.recall(Asks).overlooks(1)

    minders, forgetters = ([read_after(rival, seed) for seed in range(12)] for rival in ("normal", "random"))
    assert fmean(forgetters) > 1.5 * fmean(minders)


def test_the_seat_that_will_not_have_the_last_word_tries_its_odd_cards_before_the_stock_is_gone():
    game = dealt("QC QD QH 3C 4C 5C 6C", "2H 7S 7D 8D 9D TD JD", then="AS KS")
    table = play(game, "ask 1 Q", "ask 0 7").view(0).position.copy()
    asks = []
    for left in (8, 7):
        table.stock.fill(table.stock.cards[:left])
        asks.append(choose(table, 0, table.moves(0), stream("test", 1)).last_number)
    assert asks[0] == QUEEN != asks[1]
