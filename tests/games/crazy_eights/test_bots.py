from itertools import islice

import cardnight
from cardnight.bots.matches import play_on
from cardnight.engine.cards.cards import HEARTS, of_suit
from cardnight.engine.cards.randomness import stream
from cardnight.games.crazy_eights.bot.habits import Habit
from cardnight.testing.staging import stacked
from tests.games.advising import choices, hinted
from tests.games.asking_the_coach import reason
from tests.helpers import play


def dealt(*hands, then, **options):
    return cardnight.new_game("crazy-eights", len(hands), options, 1, [stacked(*hands, then=then)])


def test_strong_names_a_suit_that_the_next_seat_was_seen_to_lack():
    hands = ("2H 8C 4H 5H 4D 5D 6D KC", "3S 4S 5S 6S 7S 9C TC JC")
    game = play(dealt(*hands, then="3H 2S"), "play 2H", "draw", "play 2S")
    assert set(choices("normal", game, 0)) == {"play 8C D"}
    assert hinted(game, 0) == (
        "play 8C H",
        "Only an eight plays, and you have 2 hearts to follow with. "
        "Eights apart, Seat 1 has no hearts to follow with.",
    )


def test_only_easy_wastes_an_eight():
    game = dealt("3C 5H 8C 9D TD JD QD KD", "AS 2S 4S 5S 6S 7S 9S TS", then="3H")
    assert set(choices("easy", game, 0, tries=40)) == {"play 3C", "play 5H", "play 8C D"}
    assert hinted(game, 0)[1].startswith("It saves your eight")


def test_no_level_draws_by_choice():
    game = dealt("8S 4C 5C 6C 7C 9C TC JC", "AS 2S 4S 5S 6S 7S 9S TS", then="3H", free_draw=True)
    assert "draw" not in choices("easy", game, 0) + choices("strong", game, 0, tries=1)


def test_several_wild_ranks_open_a_sentence_with_a_capital():
    hands = ("3H 8C 4H 5H 4D 5D 6D KC", "KS 4S 5S 6S 7S 2C TC QC")
    game = play(dealt(*hands, then="9H 3S", actions="jacks: wild"), "play 3H", "draw", "play 3S")
    assert ". Wild cards apart, " in reason(game, "play 8C H")


def test_the_coach_says_what_a_play_gains_over_another():
    game = dealt("3C 5H 5D 9C TC JD QD KD", "AS 2S 4S 5S 6S 7S 9S TS", then="3H")
    assert reason(game, "play 3C") == "It leaves you 2 clubs to follow with, which is more than 5♥ would."
    game = dealt("4H 5H 5D 5C TC JD QD KD", "AS 2S 4S 5S 6S 7S 9S TS", then="3H")
    assert reason(game, "play 5H").endswith("The others have at most 1 five to change the suit with.")


def test_the_coach_does_not_count_a_draw_as_another_play():
    game = dealt("5H 4C 5C 6C 7C 9C TC JC", "AS 2S 4S 5S 6S 7S 9S TS", then="3H", free_draw=True)
    assert reason(game, "play 5H") == "It is your only card that plays."


def test_bots_do_not_pass_the_last_eights_round_for_ever():
    classic = cardnight.new_game("crazy-eights").info.presets["classic"]
    game = cardnight.new_game("crazy-eights", 4, classic, 500016)
    bots = [cardnight.bot("normal", f"500016/{seat}") for seat in range(4)]
    list(islice(play_on(game, bots, 500016), 3000))
    assert game.is_over


def test_a_rival_who_plays_an_eight_is_twice_as_often_dealt_none_of_the_suit():
    hands = ("2H 3C 4C 5D 6D 7D 9D TD", "8S 9H 3S 4S 5S 6S 7S TS")
    game = dealt(*hands, then="KH")
    view = play(game, "play 2H", "play 8S C").view(0)
    strategy, sampler = view.info.strategy(view, view.info.policy, stream("test", 1)), view.sampler()
    hearts = of_suit(HEARTS) & ~view.position.wild
    by_reading = sum(strategy.deal(sampler).hands[1].holds_any(hearts) for _ in range(300))
    by_chance = sum(sampler.deal(strategy.random).hands[1].holds_any(hearts) for _ in range(300))
    assert 300 - by_reading > 2 * (300 - by_chance)
    assert Habit(view.position, 1).haste.rate() < 0.2


def test_a_rival_who_wastes_an_eight_is_read_as_hasty():
    hands = ("2H 9C 4C 5D 6D 7D 9D TD", "8S 9H 3S 4S 5S 6S 7S TS")
    game = dealt(*hands, then="KH")
    play(game, "play 2H", "play 8S C", "play 9C", "play 9H")
    assert Habit(game.view(0).position, 1).haste.rate() > 0.5
