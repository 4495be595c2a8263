"""Counting twin cards that a shuffle has parted."""

from cardnight.engine.cards.cards import JOKER, card_named
from cardnight.engine.cards.pack import pack_of
from cardnight.engine.cards.randomness import stream
from cardnight.engine.knowledge.knowledge import NOTHING, caught_up
from cardnight.engine.rules.chance import Chance, read_script
from cardnight.engine.rules.tabletop import Tabletop


def test_a_twin_from_a_mixed_hand_adds_no_twins_to_a_known_stock():
    others = [card_named(text) for text in ("2C", "3C", "4C", "5C", "6C")]
    table = Tabletop(2, (JOKER,) * 4 + tuple(others), [])
    hand, hidden, played = table.hand("hand", 0), table.face_down("hidden"), table.face_up("played")
    table.chance = Chance(stream("test", 1), read_script(["shuffle JK 2C 3C JK JK JK", "shuffle 2C"]))
    table.gather_and_shuffle()
    table.deal_round([played], 3)
    table.stock.move_top(hand)
    table.stock.move_all(hidden)
    played.move_all(table.stock)
    table.shuffle(table.stock)
    table.stock.move_top(hand)
    hand.move(JOKER, played)

    knowledge = caught_up(NOTHING, table, 1)
    jokers = pack_of(table.deck).copies_of(JOKER) & knowledge.unplaced
    assert [(slot.admits & jokers).bit_count() for slot in knowledge.slots[table.stock.index]] == [1, 1]
