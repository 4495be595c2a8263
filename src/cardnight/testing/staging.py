"""Setting up a position for a test by stacking the deck."""

from collections.abc import Sequence

from cardnight.engine.cards.cards import DECK, Card, card_named


def stacked(*hands: str, then: str = "", size: int = 0, deck: Sequence[Card] = DECK) -> str:
    """A scripted shuffle that deals these hands, one card at a time from seat 0, and `then` the rest.

    A hand shorter than `size` is made up with the lowest cards of the deck that are not named.
    """
    held = [hand.split() for hand in hands]
    spare = list(deck)
    for text in (*[text for hand in held for text in hand], *then.split()):
        spare.remove(card_named(text))
    for hand in held:
        hand += [spare.pop(0).text for _ in range(size - len(hand))]
    dealt = [hand[at] for at in range(max(map(len, held), default=0)) for hand in held if at < len(hand)]
    return " ".join(["shuffle", *dealt, *then.split()])
