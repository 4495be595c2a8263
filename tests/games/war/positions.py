"""Games of War with the piles arranged."""

import cardnight
from cardnight.engine.cards.cards import DECK
from cardnight.engine.knowledge.positions import position_to_dict
from cardnight.testing.staging import stacked
from tests.helpers import play


def dealt(*piles, later=(), **options):
    """Each pile starts with these cards, top first."""
    deal = stacked(*piles, size=max(len(pile.split()) for pile in piles))
    return cardnight.new_game("war", len(piles), options, chance=[deal, *later], seed=1)


def late_in_a_game(*piles, **options):
    """These piles, top first, and one more seat that has the rest of the deck with the 2C on top."""
    held = [pile.split() for pile in piles]
    rest = [card.text for card in DECK if card.text not in " ".join(piles) and card.text != "2C"]
    held.append(["2C", *rest])
    game = cardnight.new_game("war", len(held), options, seed=1)
    position = position_to_dict(game.position, game.position.all_facts())
    position["zones"] = {f"pile{seat}": pile[::-1] for seat, pile in enumerate(held)}
    position["facts"]["scores"] = [len(pile) for pile in held]
    return cardnight.from_record(game.record() | {"position": position, "steps": []}, seed=1)


def everyone_flips(game, times=1):
    for _ in range(times):
        play(game, *[f"{seat}: flip" for seat in game.turn])
    return game
