import cardnight
from tests.helpers import cards, play, samples, thing

RANKS = "A23456789TJQK"


def dealt(ranks):
    """Every pile has one suit to a layer, spades on top, and these ranks from one o'clock to the centre."""
    return cardnight.new_game(
        "clock", chance=["shuffle " + " ".join(rank + suit for suit in "CDHS" for rank in ranks)]
    )


def test_each_card_names_the_next_pile():
    game = play(dealt("A2345678QTJK9"), "turn")
    assert cards(game.position.turned[8]) == ["9S"]
    scene = game.view(0).scene()
    assert scene.prompt == "Turn the top card at 9 o'clock."
    assert (scene.automatic, scene.offers[0].target) == ("turn", "pile9")
    assert cards(play(game, "turn").position.turned[11]) == ["QS"]


def test_the_dial_shows_turned_cards_and_counts_the_rest():
    scene = play(dealt("A2345678QTJK9"), "turn").view(0).scene()
    nine, centre = thing(scene, "turned9"), thing(scene, "turned13")
    assert [(face.card, face.badge) for face in nine.faces] == [("9S", ""), (None, "4")]
    assert (nine.label, nine.accent, centre.accent, centre.faces[0].badge) == ("9", "gold", "", "3")


def test_the_fourth_king_loses_when_it_comes_early():
    game = play(dealt(RANKS), *["turn"] * 4)
    assert (game.is_over, game.winners) == (True, ())
    assert (
        game.view(0).scene().result.headline == "The fourth king stopped the clock with 48 cards face down."
    )


def test_the_fourth_king_wins_as_the_last_card():
    assert play(dealt(RANKS[1:] + RANKS[0]), *["turn"] * 52).winners == (0,)


def test_about_one_deal_in_thirteen_comes_out():
    wins = sum(bool(cardnight.new_game("clock", seed=seed).playout(0).winners) for seed in range(1300))
    assert 70 < wins < 130


def test_samples_do_not_know_the_next_card():
    assert len({table.piles[-1].top for table in samples(dealt(RANKS), 0)}) > 10
