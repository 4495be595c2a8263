"""Making up what really went down behind another seat's claims, for a sample."""

from typing import Final

from cardnight.engine.cards.cards import of_rank
from cardnight.engine.cards.randomness import Random
from cardnight.engine.rules.zones import Zone
from cardnight.games.bs.claims import Claim, Limits

_CHANCE_OF_TRUTH: Final = 0.7


def guess_counts(claims: list[Claim], limits: Limits, held: int, is_out: bool, random: Random) -> list[int]:
    """A count that each claim allows. Together they are all the cards held only if the seat is out."""
    least, most = (held, held) if is_out else (0, held - 1)
    puts = range(1, limits.most_put + 1)
    allowed = [[put for put in puts if claim.size in limits.claimable(put)] for claim in claims]
    counts = [
        claim.size if random.happens(_CHANCE_OF_TRUTH) else random.choice(allowed[at])
        for at, claim in enumerate(claims)
    ]
    while not least <= sum(counts) <= most:
        step = 1 if sum(counts) < least else -1
        counts[random.choice([at for at in range(len(counts)) if counts[at] + step in allowed[at]])] += step
    return counts


def put_guessed_cards(hand: Zone, to: Zone, rank: int, count: int, random: Random) -> None:
    """Players mostly put down the due rank when they have it."""
    for _ in range(count):
        due = hand.those_of(of_rank(rank)) if random.happens(_CHANCE_OF_TRUTH) else []
        hand.move(random.choice(due or hand.cards), to)
