"""Which cards will take the pile."""

from collections.abc import Sequence

from cardnight.engine.cards import RANK_PLURALS, Card
from cardnight.engine.zones import Zone
from cardnight.games.canasta.melds import WILD, count_wilds, is_wild
from cardnight.games.canasta.sides import Sides


def is_frozen(pile: Zone) -> bool:
    return pile.count_of(WILD) > 0


def pickup_refusal(table: Sides, pile: Zone, seat: int, cards: Sequence[Card]) -> str | None:
    """Why the pile's top card cannot be melded with these cards from the hand."""
    top = pile.top
    if is_wild(top):
        return "The pile cannot be picked up with a wild card on top."
    if top.rank == table.stop_rank:
        return "The pile cannot be picked up with a black three on top."
    ranks = RANK_PLURALS[top.rank]
    naturals = len([card for card in cards if card.rank == top.rank])
    if (len(cards), naturals, count_wilds(cards)) not in ((0, 0, 0), (2, 2, 0), (2, 1, 1)):
        return f"The pile takes two {ranks}, or one and a wild card, or your meld of {ranks}."
    if naturals == 2:
        return None
    if is_frozen(pile):
        return f"A wild card has frozen the pile, so it takes two {ranks} from your hand."
    has_meld = bool(table.meld(seat, top.rank).cards)
    if not table.has_picked_up[table.side_of[seat]] and (
        refusal := _first_pickup_refusal(table, seat, ranks, has_meld and not cards)
    ):
        return refusal
    if cards and has_meld:
        return f"Your side has a meld of {ranks}, so pick up the pile without the wild card."
    if not cards and not has_meld:
        return f"Your side has no meld of {ranks}: choose two from your hand, or one and a wild card."
    return None


def _first_pickup_refusal(table: Sides, seat: int, ranks: str, is_onto_meld: bool) -> str | None:
    """What more is asked of a side's first pickup, when it is made without a natural pair."""
    if table.setup.word("first_pickup") == "pair":
        return f"Your side's first pickup takes two {ranks} from your hand."
    if table.setup.flag("wild_pickup"):
        if table.is_open(seat):
            return None
        return f"Until your side has opened, the pile takes two {ranks} from your hand."
    if is_onto_meld:
        return None
    return f"Your side's first pickup takes two {ranks} from your hand, or a meld of them on the table."
