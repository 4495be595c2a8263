"""A tap that could mean "choose this" plays nothing."""

import pytest
from playwright.sync_api import expect

from cardnight.gestures import offer_for
from tests.browser.family import press
from tests.browser.player import Player
from tests.helpers import cards
from tests.hosting import BS_DEAL

NINE, TWO = "hand0/9C/0", "discard0-1/2H/0"


@pytest.fixture
def spite(frozen_server):
    """Ann's nine plays nowhere, and the two on her first discard pile plays on the ace."""
    zones = {"hand0": ["9C", "8D"], "discard0-1": ["6S", "2H"], "centre1": ["AS"], "goal0": ["QD", "QC"]}
    return frozen_server.open("spite-malice", 2, people=2).rearranged(zones | {"goal1": ["JC"]}, seat=0)


def chosen(page):
    return page.locator("[aria-pressed=true]").evaluate_all("(all) => all.map((card) => card.dataset.pick)")


def test_a_tap_on_a_discard_pile_chooses_its_card(spite, page):
    ann = Player(page, spite).sit()
    ann.drag(NINE, "target", "centre1")
    expect(page.locator("#note.complaint")).to_be_visible()
    assert chosen(page) == []
    for part in [("pick", TWO), ("target", "discard0-1")]:
        ann.click("pick", NINE)
        ann.click(*part)
        assert chosen(page) == [TWO]
    # This would play the two, had the last tap not had two meanings.
    ann.click("pick", TWO)
    expect(page.locator("#board")).to_have_attribute("data-busy", "false")
    assert cards(spite.state.game.position.centre[0]) == ["AS"]
    ann.click("target", "centre1")
    spite.wait_until(lambda state: cards(state.game.position.centre[0]) == ["AS", "2H"])
    assert spite.state.game.turn == (0,)


@pytest.mark.parametrize("is_dragged", [False, True])
def test_a_card_is_discarded_on_another_by_a_button_or_a_drag(spite, page, is_dragged):
    ann = Player(page, spite).sit()
    if is_dragged:
        ann.drag(NINE, "pick", TWO)
    else:
        ann.click("pick", NINE)
        ann.click("pick", TWO)
        press(page, "Discard 9♣ on D1")
    spite.wait_until(lambda state: state.game.turn == (1,))
    assert cards(spite.state.game.position.discards[0][0]) == ["6S", "2H", "9C"]


def test_a_card_picked_out_of_turn_is_explained_and_can_be_played_when_the_turn_comes(frozen_server, page):
    hands = {"hand0": ["5H", "9C"], "hand1": ["7H", "2C"], "discards": ["5S"]}
    table = frozen_server.open("crazy-eights", 2, people=2).rearranged(hands)
    bo = Player(page, table, 1).sit()
    bo.click("pick", "hand1/7H/0")
    expect(page.locator("#note")).to_have_text("It is Ann's turn.")
    table.play(0, "play 5H")
    press(page, "Play 7♥")
    table.wait_until(lambda state: state.game.position.discards.top.text == "7H")


def test_a_second_rank_replaces_the_first_and_the_cards_stay_chosen(frozen_server, page):
    table = frozen_server.open("bs", 3, 3, chance=BS_DEAL, options={"near_ranks": True})
    bo = Player(page, table.play_all("0: put AS; claim 1"), 1).sit()
    for pick in ("hand1/2C/0", "rank1", "hand1/2D/0", "rank2"):
        bo.click("pick", pick)
    assert sorted(chosen(page)) == ["hand1/2C/0", "hand1/2D/0", "rank2"]


@pytest.fixture
def casino(frozen_server):
    """Every card of four deals has been trailed, so 36 lie loose."""
    table = frozen_server.open("casino", 2, people=2, seed=1, options={"royal": True, "free_building": True})
    for _ in range(32):
        game = table.state.game
        table.play(game.turn[0], f"trail {game.position.hands[game.turn[0]].top}")
    return table


def test_a_take_too_large_to_be_listed_is_made_by_taps(casino, page):
    game = casino.state.game
    taker = game.position.hands[0].top
    full = max([move for move in game.legal_moves() if move.verb == "take" and move.card is taker], key=size)
    # Without a card of the taker's own rank it is still a take, and no longer one that is listed.
    match = next(card for card in full.cards[1:] if card.rank == taker.rank)
    take = full.form.of([card for card in full.cards if card is not match])
    assert take not in game.legal_moves()
    Player(page, casino).sit().gesture(offer_for(game.view(0), [take]))
    casino.wait_until(lambda now: len(now.game.position.taken[0]) == size(take) > 10)


def size(move):
    return len(move.cards)
