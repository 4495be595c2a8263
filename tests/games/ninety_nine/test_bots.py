from itertools import islice
from statistics import fmean

import cardnight
from cardnight.bots.matches import play_on
from cardnight.engine.cards.cards import DECK
from cardnight.engine.cards.randomness import stream
from cardnight.games.ninety_nine.bot.habits import Habit
from cardnight.games.ninety_nine.bot.policy import SAFE
from cardnight.testing.staging import stacked
from tests.games.advising import choices, hinted
from tests.games.asking_the_coach import reason
from tests.helpers import play


def dealt(*hands, then="", **options):
    chance = [stacked(*hands, then=then, deck=DECK * 2)]
    return cardnight.new_game("ninety-nine", len(hands), options, 1, chance)


def test_only_easy_wastes_a_way_out():
    game = dealt("9C 2C JD", "5C 3C 3D")
    assert set(choices("easy", game, 0, tries=40)) == {"play 9C", "play 2C", "play JD"}
    assert set(choices("normal", game, 0)) == {"play JD"}
    assert hinted(game, 0) == (
        "play JD",
        "Spend big cards while they fit: 2♣ will be easier to play later. "
        "It saves 9♣, which plays even on 99.",
    )


def test_easy_now_and_then_forgets_to_draw():
    game = play(dealt("9C 2C JD", "5C 3C 3D"), "play JD")
    assert 0 < choices("easy", game, 0, tries=100).count("None") < 12


def test_the_hint_counts_the_cards_that_could_follow():
    game = play(dealt("KC 2C 2D", "9C 9D 3D", then="5H", auto_draw=True), "play KC")
    assert hinted(game, 1)[1].startswith(
        "The next player faces 99, where only 29 of the 100 cards out of sight can play. Only your safe cards"
    )


def test_the_hint_reminds_you_to_draw():
    assert hinted(play(dealt("9C 2C JD", "5C 3C 3D"), "play JD"), 0)[0] == "draw"


def test_the_coach_says_why_a_safe_card_goes_and_what_an_ace_counts():
    spare = reason(dealt("9C 4C TD", "5C 3C 3D"), "play TD")
    assert spare == "Every card of yours plays even on 99, so you can spare one."
    ace = reason(dealt("9C 4C AD", "5C 3C 3D"), "play AD 11")
    assert ace.endswith("Counting it as 11 hurries the total up while you are safe.")


def read_after(rival, seed):
    game = cardnight.new_game("ninety-nine", 2, {"lives": 3}, seed)
    for _ in islice(play_on(game, [cardnight.bot("normal", seed), cardnight.bot(rival, seed)], seed), 160):
        pass
    return Habit(game.view(0).position.recent_hands(), 1).carelessness()


def test_a_rival_who_wastes_safe_cards_is_told_from_one_who_saves_them():
    savers, wasters = ([read_after(rival, seed) for seed in range(12)] for rival in ("normal", "random"))
    assert fmean(savers) < 0.15
    assert fmean(wasters) > 3 * fmean(savers)


def test_a_rival_who_has_played_only_plain_cards_is_dealt_safe_ones():
    game = dealt("2C 2D 2H", "3C 3D 3H", then="2S 3S 2C 3C 2D 3D 2H 3H 2S 3S AC AD", auto_draw=True)
    for _ in range(12):
        game.play(next(move for move in game.legal_moves() if not move.numbers))
    view = game.view(0)
    strategy, sampler = view.info.strategy(view, view.info.policy, stream("test", 1)), view.sampler()
    by_reading = fmean(strategy.deal(sampler).hands[1].count_of(SAFE) for _ in range(200))
    by_chance = fmean(sampler.deal(strategy.random).hands[1].count_of(SAFE) for _ in range(200))
    assert by_reading > by_chance + 0.5
