"""Keeping score for real cards."""

import csv
import io

import pytest

from cardnight.games.catalogue import find_game
from cardnight.tables.errors import BadRequest, Refusal
from cardnight.tables.pads import as_csv
from cardnight.tables.score_sheet import ScoreSheet


def pad(game, *hands, names=("Ann", "Bo"), **options):
    info = find_game(game)
    sheet = ScoreSheet("pad", info, info.setup(len(names), options, None), list(names), [])
    for hand in hands:
        enter = sheet.with_marks if isinstance(hand[0], dict) else sheet.with_totals
        sheet = enter(sheet.next_hand, [each if isinstance(each, dict) else str(each) for each in hand])
    return sheet


def test_it_keeps_totals_and_says_who_deals_and_who_has_won():
    assert pad("rummy-500").status == "Bo deals."
    assert pad("rummy-500", (120, "−35")).status == "Ann deals."
    won = pad("rummy-500", (300, 20), (" +200", -35))
    assert (won.totals(), won.status) == ([500, -15], "Ann wins!")
    with pytest.raises(Refusal, match="No more can be entered"):
        won.with_totals(2, ["1", "1"])


def test_a_correction_can_undo_a_win():
    corrected = pad("rummy-500", (300, 20), (200, 0)).with_totals(0, ["30", "20"])
    assert (corrected.totals(), corrected.winners) == ([230, 20], [])
    assert corrected.without(0).totals() == [200, 0]


def test_rummy_cards_score_by_the_house_rules():
    hand = {"laid": ["A", "2", "3"], "held": ["K"], "low_aces": 1}, {"laid": ["9", "9", "9"]}
    assert pad("rummy-500", hand).totals() == [10, 27]
    assert pad("rummy-500", hand, low_ace=True, fives=True).totals() == [1, 15]


def test_canasta_partners_score_together_and_are_told_their_minimum():
    ours = {"melds": [["K"] * 7, ["A", "A", "Joker"], []], "threes": 4, "out": True}
    theirs = {"held": ["2", "8"]}
    sheet = pad("canasta", (ours, theirs), names=("Ann", "Bo", "Cy", "Di"))
    assert sheet.side_names == ["Ann and Cy", "Bo and Di"]
    assert sheet.totals() == [500 + 70 + 90 + 1000 + 100, -25]
    assert [sheet.pad.note(total) for total in sheet.totals()] == ["90 to open", "15 to open"]
    assert sheet.with_totals(1, ["3,500", "0"]).status == "Ann and Cy win!"


def test_three_handed_partners_share_all_but_their_red_threes():
    hand = {"melds": [["5"] * 3]}, {"melds": [["K"] * 3], "partnered": True}, {"threes": 1, "partnered": True}
    assert pad("canasta", hand, names=("Ann", "Bo", "Cy")).totals() == [15, 30, 130]


def test_casino_counts_and_all_eleven_wins_at_once():
    hand = (
        {"cards": 27, "spades": 6, "aces": 1, "big": True},
        {"cards": 25, "spades": 7, "aces": 3, "little": True},
    )
    assert pad("casino", hand).totals() == [6, 5]
    assert pad("casino", (0, 11)).status == "Bo wins!"
    assert pad("casino", (0, 11), no_instant_win=True).winners == []


def test_golf_punishes_a_beaten_knocker_and_ends_after_the_last_hole():
    hole = {"cards": ["J", "A", "2", "3"], "knocked": True}, {"cards": ["Joker", "A", "A", "3"]}
    assert pad("golf", hole).totals() == [16, 5]
    assert pad("golf", hole, (0, 11), (4, 4), holes=3).status == "Ann and Bo win!"


def test_dice_go_turn_by_turn_and_everyone_gets_a_last_one():
    sheet = pad("dice-500", ({"kept": [["1", "1", "1"], ["5"]]}, {}))
    assert (sheet.totals(), sheet.status, sheet.next_hand) == ([1050, 0], "Bo rolls.", 0)
    sheet = pad("dice-500", (1050, 5000))
    assert (sheet.winners, sheet.status) == ([], "Ann rolls.")
    assert sheet.with_totals(1, ["3950", ""]).status == "Bo wins!"
    assert sheet.with_totals(1, ["4000", ""]).status == "Ann wins!"


@pytest.mark.parametrize(
    ("game", "hand", "says"),
    [
        ("casino", (7, 5), "11 points in it, and these make 12"),
        ("casino", ({"cards": 30}, {"cards": 30}), "60 cards in all"),
        ("canasta", ({"threes": 3}, {"threes": 2}), "5 red threes"),
        ("canasta", (1234, 0), "ends in 0 or 5"),
        ("canasta", ({"melds": [["K", "2", "2"]]}, {}), "two natural"),
        ("canasta", ({"melds": [["K", "K", "Q"]]}, {}), "another rank"),
        ("canasta", ({"melds": [["K"] * 3], "out": True}, {}), "needs a canasta"),
        ("rummy-500", ({"laid": ["7"] * 3}, {"held": ["7"] * 2}), "5 sevens"),
        ("rummy-500", ("forty", 0), "whole number"),
        ("rummy-500", (40, ""), "Enter a score for Bo"),
        ("rummy-500", ({"laid": "AAA"}, {}), "cannot be read"),
        ("golf", (51, 0), "from 0 to 50"),
        ("golf", ({"cards": ["A"] * 4}, {"cards": ["2"] * 4}), "who knocked"),
        ("dice-500", (450, ""), "it takes 500"),
        ("dice-500", ("", 500), "Enter a score for Ann"),
        ("dice-500", ({"kept": [["1", "3"]]}, {}), "A 3 scores nothing"),
    ],
)
def test_the_impossible_is_flagged(game, hand, says):
    with pytest.raises(BadRequest, match=says):
        pad(game, hand)


@pytest.mark.parametrize("name", ["=1+1", "+SUM(A1)", "-2+3", "@cmd", "＝1+1", "Ann;=1+1", 'Ann";"=1'])
def test_a_name_never_becomes_a_formula(name):
    text = as_csv(pad("rummy-500", (40, -5), names=(name, "Zoë"))).decode("utf-8-sig")
    rows = list(csv.reader(io.StringIO(text)))
    assert (rows[0][2], rows[1:]) == ("Zoë", [["1", "40", "-5"], ["Total", "40", "-5"]])
    assert rows[0][1].replace("'", "") == name
    assert not any(part.lstrip('"').startswith(tuple("=+-@＝")) for part in rows[0][1].split(";"))
