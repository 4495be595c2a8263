import cardnight
from cardnight.engine.cards.cards import DECK, card_named
from cardnight.engine.journal.events import TurnedUp
from cardnight.games.four_piles.events import PlayedToRow, StartedTopRow, TurnedWasteOver
from tests.helpers import play


def test_a_play_and_a_pass_through_the_stock():
    reserves = " ".join(card.text for card in DECK[:16])
    game = cardnight.new_game("four-piles", seed=1, chance=[f"shuffle {reserves} 7H 8C 9C 7S"])
    assert play(game, "turn", "play 7S").position.events() == [
        StartedTopRow(card_named("7H")),
        TurnedUp(0, card_named("7S")),
        PlayedToRow(0, card_named("7S"), 2),
    ]
    assert play(game, *["turn"] * 12).position.events()[-1] == TurnedWasteOver(0)
