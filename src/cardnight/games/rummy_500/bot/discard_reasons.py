"""Why one discard is better than the card that a player would first think of."""

from typing import Final

from cardnight.engine.cards.cards import JOKER, Card, CardSet, cards_in, size_of
from cardnight.engine.cards.meld_masks import TRIOS_WITH, completing, neighbours
from cardnight.engine.words.languages import template
from cardnight.engine.words.phrases import Phrase, sentences
from cardnight.games.rummy_500.bot.situation import FEW_CARDS, Situation

_POINTS_THAT_MATTER: Final = 2
_SMALL_MELD: Final = 12


def why_discard(now: Situation, card: Card) -> Phrase:
    table = now.table
    if len(table.hands[now.seat]) == 1:
        if table.calling.calls([*table.pile.cards, card], table) and not table.is_last_discard_free:
            return Phrase("It is your last card, so you go out unless someone calls Rummy.")
        return Phrase("It is your last card, so you go out.")
    if card is JOKER:
        return Phrase("You have no other card that you may discard.")
    if card.bit & now.playable(now.held) and _is_last_of_its_kind(now, card):
        return Phrase("It is bait: you can take it back and play it, with whatever lands on top of it.")
    saving = Phrase("Keep your joker, to dig into the pile with.") if now.jokers else None
    return sentences(_choice(now, card), _holding_back(now), saving)


def why_rather(now: Situation, card: Card, other: Card) -> Phrase | None:
    """Why to discard the card and not the other, if anything plain speaks for it."""
    more_outs, edge = size_of(_outs(now, card)) - size_of(_outs(now, other)), _edge(now, card, other)
    if more_outs < 0:
        return _keeping(now, other)
    return sentences(edge, _giving_up(now, card)) if edge and more_outs else edge


def _is_last_of_its_kind(now: Situation, card: Card) -> bool:
    return now.table.hands[now.seat].count_of(card.bit) == 1


def _stuck(now: Situation) -> CardSet:
    return now.held & ~now.playable(now.held)


def _awaited(now: Situation, card: Card) -> CardSet:
    """The cards that would make one more meld only while this one is kept."""
    if not _is_last_of_its_kind(now, card):
        return 0
    return completing(_stuck(now)) & ~completing(_stuck(now) & ~card.bit) & ~now.held


def _outs(now: Situation, card: Card) -> CardSet:
    """Those of them that can still be had."""
    return _awaited(now, card) & (now.live() | now.table.pile.bits)


def _choice(now: Situation, card: Card) -> Phrase:
    """The obvious discard is the highest of the cards that do least for the hand."""
    outs = _outs(now, card)
    others = cards_in(_stuck(now) & ~card.bit & ~now.table.barred.bit)
    if not others:
        return Phrase("It is the only card that you can spare.")
    if _is_known_to_help(now, card):
        return _feeding(now, card, others)
    if outs & now.table.pile.bits:
        return Phrase(
            "It is not lost: dig for {cards:or} later, and it comes back to make the meld.",
            cards=cards_in(outs & now.table.pile.bits),
        )
    other = _obvious(now, others)
    if size_of(outs) > size_of(_outs(now, other)):
        return sentences(_edge(now, card, other) or _keeping(now, other), _giving_up(now, card))
    if size_of(outs) < size_of(_outs(now, other)):
        if not outs:
            return sentences(_no_use(now, card), Phrase("Your other cards all have better prospects."))
        return Phrase("Of your part-melds it has the fewest chances: just {cards:or}.", cards=cards_in(outs))
    use = Phrase("No card is spare, so a part-meld must go.") if outs else _no_use(now, card)
    return sentences(use, _edge(now, card, other) or _safety(now, card))


def _obvious(now: Situation, cards: list[Card]) -> Card:
    return min(cards, key=lambda card: (size_of(_outs(now, card)), -now.points([card])))


def _feeding(now: Situation, card: Card, others: list[Card]) -> Phrase:
    """For a discard that the next seat is sure to be able to meld."""
    taker, safe = now.table.left_of(now.seat), [each for each in others if not _is_known_to_help(now, each)]
    if not safe:
        other = _obvious(now, others)
        forced = Phrase("Any card that you can spare would give {who} a meld.", seat=taker)
        if _can_be_called(now, other) and not _can_be_called(now, card):
            return sentences(forced, _edge(now, card, other))
        if all(now.points([card]) <= now.points([each]) for each in others):
            return sentences(forced, Phrase("None of them is worth fewer points than this one."))
        return sentences(forced, _keeping(now, other))
    other = _obvious(now, safe)
    gain = _keeping(now, other) if _outs(now, other) else _edge(now, card, other) or _keeping(now, other)
    if _can_be_called(now, card):
        return sentences(gain, Phrase("That is worth the risk of a Rummy call."))
    return sentences(gain, Phrase("That is worth letting {who} meld {card}.", seat=taker, card=card))


def _giving_up(now: Situation, card: Card) -> Phrase:
    outs = _outs(now, card)
    melds = [trio for trio in TRIOS_WITH[card.index] if trio & outs and size_of(trio & ~now.held) == 1]
    prize = max([now.points.of_set(trio) for trio in melds], default=0)
    if 0 < prize <= _SMALL_MELD:
        text = template("That is worth more than waiting for {cards:or}, to score only {prize}.")
    else:
        text = template("That is worth giving up the wait for {cards:or}.")
    return Phrase(text, cards=cards_in(outs), prize=prize)


def _no_use(now: Situation, card: Card) -> Phrase:
    if gone := _awaited(now, card):
        return Phrase("It would need {cards:or} for a meld, which you cannot draw.", cards=cards_in(gone))
    return Phrase("It adds nothing to your chances of a meld.")


def _keeping(now: Situation, other: Card) -> Phrase:
    if outs := _outs(now, other):
        return Phrase("It lets you keep {other}, to meld with {cards:or}.", other=other, cards=cards_in(outs))
    return Phrase("It keeps {other} out of the pile, where it could be dug for.", other=other)


def _edge(now: Situation, card: Card, other: Card) -> Phrase | None:
    """What is gained by discarding the card and not the other, if anything plain is."""
    taker, points, others_points = now.table.left_of(now.seat), now.points([card]), now.points([other])
    bridge = neighbours(other.bit) & now.run_ends & now.live()
    partners = _partners_on_offer(now, other)
    if _can_be_called(now, other) and not _can_be_called(now, card):
        text = template("If you threw {other} instead, it could be called for Rummy.")
    elif _is_known_to_help(now, other) and not _is_known_to_help(now, card):
        text = template("If you threw {other} instead, {who} could meld it.")
    elif size_of(partners) > size_of(_partners_on_offer(now, card)):
        text = template("It is safer than {other}, which {who} might meld with {partners:or}.")
    elif points >= others_points + _POINTS_THAT_MATTER:
        text = template("Caught in your hand it would cost {points}, and {other} only {others_points}.")
    elif bridge and not neighbours(card.bit) & now.run_ends & now.live():
        text = template("Keep {other}, which you can lay off once {bridge:or} is down.")
    elif points <= others_points - _POINTS_THAT_MATTER:
        text = template(
            "It gives away only {points} points if it is picked up; {other} would give {others_points}."
        )
    elif _ways(now, card) < _ways(now, other):
        text = template("It is safer than {other}, which fits more of the melds that {who} could still make.")
    else:
        return None
    return Phrase(
        text,
        other=other,
        seat=taker,
        partners=cards_in(partners),
        bridge=cards_in(bridge),
        points=points,
        others_points=others_points,
    )


def _safety(now: Situation, card: Card) -> Phrase | None:
    if _is_known_to_help(now, card) or _partners_on_offer(now, card):
        return None
    return Phrase("Nothing that you have seen helps {who} to meld it.", seat=now.table.left_of(now.seat))


def _can_be_called(now: Situation, card: Card) -> bool:
    table = now.table
    return any(card in call.cards for call in table.calling.calls([*table.pile.cards, card], table))


def _on_offer(now: Situation) -> CardSet:
    """What the next seat could pick up, or is known to hold."""
    return now.table.pile.bits | now.with_next


def _is_known_to_help(now: Situation, card: Card) -> bool:
    return card.bit & now.feeding != 0


def _possible_melds(now: Situation, card: Card) -> list[CardSet]:
    within_reach = _on_offer(now) | now.live() | card.bit
    return [trio for trio in TRIOS_WITH[card.index] if not trio & ~within_reach]


def _ways(now: Situation, card: Card) -> int:
    return len(_possible_melds(now, card))


def _partners_on_offer(now: Situation, card: Card) -> CardSet:
    partners = 0
    for trio in _possible_melds(now, card):
        partners |= trio & _on_offer(now) & ~card.bit
    return partners


def _opens_a_lay_off(now: Situation) -> bool:
    """Whether playing what can be played would give the others somewhere new to lay off."""
    down = now.playable(now.held)
    ends = (completing(down) | neighbours(down & now.run_ends)) & ~now.held
    return ends & (now.live() | now.with_rivals | now.table.pile.bits) != 0


def _holding_back(now: Situation) -> Phrase | None:
    kept = cards_in(now.playable(now.held))
    if not kept:
        return None
    if size_of(_stuck(now)) <= 1:
        text = template(
            "Holding {kept} back keeps the hand going, so that you can score more before it ends."
        )
    elif not _opens_a_lay_off(now):
        text = template("You can play {kept:and} later. Until then you look further from going out.")
    elif now.fewest > FEW_CARDS + 1:
        text = template(
            "Hold {kept} back, so that nobody can lay off there. You have time, as no rival has under "
            "{fewest} cards."
        )
    else:
        text = template("Hold {kept} back, so that a rival who is nearly out cannot lay off there.")
    return Phrase(text, kept=kept, fewest=now.fewest)
