"""Checks that a seat knows nothing false, and learns nothing that it should not."""

import json
from functools import reduce
from itertools import islice
from operator import or_
from typing import Any

from msgspec.structs import astuple

from cardnight.api import bot, from_record, view_from_dict
from cardnight.bots.levels import LEVELS
from cardnight.engine.cards.cards import HIDDEN, Card
from cardnight.engine.cards.pack import Copies, Pack, lowest, pack_of
from cardnight.engine.cards.randomness import Random
from cardnight.engine.game import Game, View
from cardnight.engine.journal.trail import SPECTATOR, Shuffle, Sighting, Transfer, includes
from cardnight.engine.knowledge.knowledge import Slot, zone_as_seen
from cardnight.engine.knowledge.positions import position_to_dict
from cardnight.engine.replaying import replay, replayed_on
from cardnight.engine.scene.layout import Lens
from cardnight.engine.scene.motions import motions_between
from cardnight.engine.words.phrases import Voice

_MOVES_FILMED = 4


def position_of(game: Game) -> dict[str, Any]:
    return position_to_dict(game.position, game.position.all_facts())


def check_true_deal_fits(game: Game, view: View) -> None:
    for zone in game.position.zones:
        assert not zone.is_hand or game.position.misfit(zone) == 0, f"the real {zone.name} is called a misfit"
    check_nothing_false_is_known(game, view)


def check_nothing_false_is_known(game: Game, view: View) -> None:
    """Match each real card to a slot that admits it, and each hidden one to an unplaced copy of itself."""
    table, knowledge = game.position, view.knowledge
    pack = pack_of(table.deck)
    real: list[list[Card]] = [[] for _ in table.zones]
    for zone in table.zones:
        real[zone_as_seen(zone, view.viewer)] += zone.cards

    copies_for: list[Copies] = []
    for zone, cards, slots in zip(table.zones, real, knowledge.slots, strict=True):
        assert len(cards) == len(slots), f"seat {view.seat} miscounts {zone.name}"
        if not cards:
            continue
        match = _match_hand if zone.is_hand else _match_pile
        copies = match(cards, slots, knowledge.unplaced, pack)
        assert copies is not None, f"seat {view.seat} believes what is false of {zone.name}"
        copies_for += copies
    assert _has_matching(copies_for), f"seat {view.seat} has ruled out where a twin card really is"
    assert len(copies_for) == knowledge.unplaced.bit_count(), f"seat {view.seat} has lost count of the cards"


def _match_pile(cards: list[Card], slots: list[Slot], unplaced: Copies, pack: Pack) -> list[Copies] | None:
    """For each card that the viewer does not know, the copies that it could be. None if one does not fit."""
    copies = []
    for card, slot in zip(cards, slots, strict=True):
        if slot.card is HIDDEN:
            copies.append(slot.admits & unplaced & pack.copies_of(card))
        elif slot.card is not card:
            return None
    return copies if all(copies) else None


def _match_hand(cards: list[Card], slots: list[Slot], unplaced: Copies, pack: Pack) -> list[Copies] | None:
    """The same, where any card may be in any slot."""
    unknown, hidden = cards.copy(), []
    for slot in slots:
        if slot.card is HIDDEN:
            hidden.append(slot.admits & unplaced)
        elif slot.card in unknown:
            unknown.remove(slot.card)
        else:
            return None
    copies = [pack.copies_of(card) for card in unknown]
    cards_for = {
        admits: sum([1 << at for at, each in enumerate(copies) if each & admits]) for admits in set(hidden)
    }
    if not _has_matching([cards_for[admits] for admits in hidden]):
        return None
    admitted = reduce(or_, hidden, 0)
    return [each & admitted for each in copies]


def _has_matching(options: list[int]) -> bool:
    """Whether each of these sets of bits can be given one of its bits to itself."""
    holder: dict[int, int] = {}
    taken = tried = 0

    def place(bits: int) -> bool:
        nonlocal taken, tried
        while untried := bits & ~tried:
            bit = lowest(untried & ~taken or untried)
            tried |= bit
            if not bit & taken or place(holder[bit]):
                holder[bit] = bits
                taken |= bit
                return True
        return False

    for bits in options:
        tried = 0
        if not place(bits):
            return False
    return True


def check_samples(view: View, seed: int) -> None:
    sent = json.loads(json.dumps(view.to_dict()))
    revived = view_from_dict(sent)
    assert revived.to_dict() == sent, "a view changes on its way through JSON"
    sample = view.sample(seed)
    assert sample.view(view.seat).to_dict() == sent, "a sample gives its seat another view"
    assert position_of(revived.sample(seed)) == position_of(sample), "a revived view samples differently"
    assert all(sample.legal_moves(seat) for seat in sample.turn), "a sample waits on a seat with no move"
    check_true_deal_fits(sample, view)
    for seat in range(sample.players):
        check_true_deal_fits(sample, sample.view(seat))
    sample.playout(seed, max_moves=30)


def check_unseen_cards_change_nothing(game: Game, seat: int | None, random: Random) -> bool:
    """False if there was no other game to compare this one with."""
    other = with_unseen_cards_traded(game, seat, random)
    assert other is None or _all_that_is_sent(other, seat) == _all_that_is_sent(game, seat), (
        f"seat {seat} can tell two cards apart without having seen either"
    )
    return other is not None


def with_unseen_cards_traded(game: Game, seat: int | None, random: Random) -> Game | None:
    """The same moves, with two cards that the seat has not seen this hand in each other's places."""
    viewer = game.view(seat).viewer
    unseen = _unseen(game, viewer)
    for _ in range(4 if len(unseen) > 1 else 0):
        random.shuffle(unseen)
        other = _with_cards_traded(game, unseen[0], unseen[1])
        if other is not None and set(_unseen(other, viewer)) == set(unseen) and _shape(other) == _shape(game):
            return other
    return None


def check_events_name_only_what_all_saw(game: Game) -> None:
    unseen = set(_unseen(game, SPECTATOR))
    for event in game.position.events():
        values = [
            each for value in astuple(event) for each in (value if isinstance(value, tuple) else [value])
        ]
        assert unseen.isdisjoint(values), f"{event} names a card that not everyone has seen"


def _unseen(game: Game, viewer: int) -> list[Card]:
    seen: set[Card] = set()
    for event in game.position.journal.trail.since(0):
        if isinstance(event, Transfer | Sighting) and includes(event.viewers, viewer):
            seen.update([event.card] if isinstance(event, Transfer) else event.cards)
    return [card for card in dict.fromkeys(game.position.deck) if card not in seen]


def _shape(game: Game) -> object:
    """What any onlooker could count."""
    return game.is_over, game.position.journal.events.length, [len(zone) for zone in game.position.zones]


def _with_cards_traded(game: Game, one: Card, other: Card) -> Game | None:
    if game.position.deck.count(one) != game.position.deck.count(other):
        return None
    record = game.record()
    steps: list[str] = record["steps"]
    shuffles = [at for at, step in enumerate(steps) if step.startswith("shuffle")]
    this_hand = sum(isinstance(event, Shuffle) for event in game.position.journal.trail.since(0))
    dealt_at = shuffles[-this_hand]
    trade = {one.text: other.text, other.text: one.text}
    steps[dealt_at:] = [" ".join(trade.get(word, word) for word in step.split()) for step in steps[dealt_at:]]
    try:
        return from_record(record)
    except ValueError:
        return None


def _stills_of_this_hand(game: Game) -> list[Game]:
    """Those of the last few moves."""
    record = game.record()
    moves = sum(step[0].isdigit() for step in record["steps"])
    filmed = min(moves, _MOVES_FILMED)
    earlier = next(islice(replay(game.info, record), moves - filmed, None))
    stills = replayed_on(earlier.filmed(), record["steps"], filmed).stills()
    return [still for still in stills if still.position.journal.page == game.position.journal.page]


def _all_that_is_sent(game: Game, seat: int | None) -> object:
    view = game.view(seat)
    lens = Lens(Voice(you=seat), frozenset(aid.name for aid in game.info.helps))
    return {
        "view": view.to_dict(),
        "scene": view.scene(lens),
        "prompt": game.prompts.seen_by(view.viewer),
        "motions": motions_between(game.info.rules(game.position.setup), game.position, view.viewer),
        "stills": [still.view(seat).still(lens) for still in _stills_of_this_hand(game)],
        "sample": position_of(view.sample(1)),
        "choices": [bot(level, seed=1, iterations=2).choose(view) for level in LEVELS],
    }
