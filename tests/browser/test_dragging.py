"""Whatever can be tapped into place can be dragged, and a finger can slide along a hand."""

import pytest
from playwright.sync_api import expect

from tests.browser.family import button, press
from tests.browser.player import Player
from tests.browser.test_choosing import chosen
from tests.helpers import cards
from tests.hosting import RUMMY_CALL, RUMMY_DEAL

_CARD_AT = "([x, y]) => document.elementFromPoint(x, y).closest('.card')?.dataset.card"


def moves(table):
    return table.state.history.last.moves


def test_casino_cards_are_dropped_on_what_they_take_or_on_the_bare_table(frozen_server, page):
    zones = {"hand0": ["KH", "5H", "5D", "9H"], "hand1": ["2C", "2D", "2H"], "loose": ["KS", "5S", "8C"]}
    table = frozen_server.open("casino", 2, people=2).rearranged(zones)
    ann = Player(page, table).sit()
    for pick in ("hand0/9H/0", "loose/8C/0", "hand0/KH/0"):
        ann.click("pick", pick)
    assert sorted(chosen(page)) == ["hand0/KH/0", "loose/8C/0"]
    page.keyboard.press("Escape")

    ann.drag("hand0/5H/0", "pick", "loose/5S/0")
    expect(page.locator("#actions [data-move]")).to_have_text(["Take", "Stack 5s"])
    page.keyboard.press("Escape")
    ann.drag("hand0/KH/0", "pick", "loose/KS/0")
    table.wait_until(lambda state: cards(state.game.position.taken[0]) == ["KS", "KH"])

    ann.catch_up(table.play(1, "trail 2C"))
    middle = page.locator("#middle").bounding_box()
    with ann.finger("hand0/9H/0") as finger:
        finger.pull()
        finger.move(middle["x"] + 4, middle["y"] + 4)
    table.wait_until(lambda state: moves(table) == ["trail 9H"])


def test_a_card_is_dropped_on_its_pair_and_a_die_is_dragged_aside(frozen_server, page):
    pairs = frozen_server.open("matching-pairs").rearranged({"pile1": ["7C"], "pile2": ["7D"]})
    Player(page, pairs).sit().drag("pile1/7C/0", "pick", "pile2/7D/0")
    pairs.wait_until(lambda state: moves(pairs) == ["cover 7C 7D"])

    dice = frozen_server.open("dice-500", 2, chance=["roll 1 2 3 3 6"]).play_all("0: roll")
    (keep,) = [offer for offer in dice.state.game.view(0).scene().offers if not offer.refusal]
    Player(page, dice, hurried=False).sit().drag(keep.picks[0], "target", keep.target)
    dice.wait_until(lambda state: moves(dice) == ["keep 1"])


def test_a_finger_slides_along_a_hand_to_choose_and_pulls_a_card_out_to_play(frozen_server, page):
    hand = [f"{rank}H" for rank in "A2345679TJQK"]
    zones = {"hand0": hand, "hand1": ["3S", "4D"], "discards": ["8H"]}
    table = frozen_server.open("crazy-eights", 2, people=2).rearranged(zones, suit=2, seat=0)
    ann = Player(page, table).sit()
    strips = {card: ann.point("pick", f"hand0/{card}/0") for card in hand[:4]}
    for _ in range(2):  # a second tap would play it, but a second slide does not
        with ann.finger("hand0/AH/0") as finger:
            for card in hand[:3]:
                finger.move(*strips[card])
                expect(page.locator("[data-touched]")).to_have_attribute("data-card", card)
        expect(page.locator("[data-touched]")).to_have_count(0)
        assert chosen(page) == ["hand0/3H/0"]
    expect(page.locator("#board")).to_have_attribute("data-busy", "false")
    assert len(table.state.game.position.discards) == 1

    strip = page.locator("[data-card='3H']").bounding_box()
    assert page.evaluate(_CARD_AT, [strip["x"] + 10, strip["y"] - 3]) == "3H", "its lifted edge takes no tap"

    with ann.finger("hand0/AH/0") as finger:
        finger.move(*strips["4H"])
        finger.pull()
        finger.move(*ann.point("target", "discards"))
    table.wait_until(lambda state: moves(table) == ["play 4H"])


@pytest.mark.parametrize(
    ("screen", "pressed", "slid_to", "pile"),
    [
        ("phone", "4C", None, 4),
        ("sideways", "JH", None, 3),
        ("phone", "JH", "4C", 4),
        ("phone", "4C", "9D", 1),
    ],
)
def test_a_shallow_drag_carries_the_card_that_it_began_with(
    frozen_server, open_page, screen, pressed, slid_to, pile
):
    zones = {"hand0": ["4C", "5S", "7H", "9D", "JH"]}
    table = frozen_server.open("spite-malice", 2, people=2).rearranged(zones, seat=0)
    page = open_page(screen)
    ann = Player(page, table).sit()
    box = page.locator(f"[data-id=discard0-{pile}] > .cards").bounding_box()
    with ann.finger(f"hand0/{pressed}/0") as finger:
        if slid_to:
            finger.glide(*ann.point("pick", f"hand0/{slid_to}/0"))
        finger.glide(box["x"] + box["width"] / 2, box["y"] + box["height"] - 10, steps=20)
    table.wait_until(lambda state: state.history.length > 1)
    assert moves(table) == [f"discard {slid_to or pressed} {pile}"]


def test_a_finger_slides_along_the_discards_too(frozen_server, page):
    pile = [f"{rank}C" for rank in "A3579JQK"]
    table = frozen_server.open("rummy-500", 2).rearranged({"pile": pile}, seat=0)
    ann = Player(page, table).sit()
    strips = [ann.point("pick", f"pile/{card}/0") for card in pile[1:4]]
    with ann.finger("pile/AC/0") as finger:
        for strip in strips:
            finger.move(*strip)
        expect(page.locator("[data-touched]")).to_have_attribute("data-card", "7C")
    assert chosen(page) == ["pile/7C/0"]


def test_rummy_is_claimed_and_then_called_and_a_card_is_dragged_off_the_stock(server, page):
    table = server.open("rummy-500", 3, people=3, chance=RUMMY_DEAL)
    ann = Player(page, table).sit()
    page.mouse.move(*ann.point("target", "stock"))
    page.mouse.down()
    page.mouse.move(*ann.point("pick", "hand0/5H/0"), steps=2)
    page.mouse.up()
    table.wait_until(lambda state: moves(table) == ["draw"])

    ann.catch_up(table.play_all(*RUMMY_CALL[1:]).state)
    ann.click("pick", "pile/4H/0")
    claim = button(page, "Rummy!").bounding_box()
    press(page, "Rummy!")
    withdrawal = button(page, "Never mind").bounding_box()
    assert withdrawal["x"] + withdrawal["width"] < claim["x"], "a second tap would take the claim back"
    for pick in ("pile/5H/0", "pile/6H/0"):
        ann.click("pick", pick)
    press(page, "Rummy!")
    table.wait_until(lambda state: moves(table) == ["rummy 4H 5H 6H"])
