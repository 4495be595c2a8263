"""Keeping score for real cards."""

import csv
import io
from contextlib import suppress

import pytest

from cardnight.engine.words.phrases import Voice
from cardnight.games.catalogue import find_game
from cardnight.tables.errors import BadRequest, Refusal
from cardnight.tables.score_pads import changes
from cardnight.tables.score_pads.export import as_csv
from cardnight.tables.score_pads.sheet import ScoreSheet
from cardnight.tables.tokens import new_id

THREE = ("Ann", "Bo", "Cy")


def pad(game, *hands, names=("Ann", "Bo"), **options):
    info = find_game(game)
    sheet = ScoreSheet("pad", info.id, info.setup(len(names), options, None), list(names))
    for hand in hands:
        sheet = entered(sheet, sheet.next_row, *hand)
    return sheet


def attempt(sheet, row_id):
    return changes.Attempt(row_id, new_id(), [sheet.row(row_id).revision])


def entered(sheet, row_id, *sides):
    entries = [str(each) if isinstance(each, int) else each for each in sides]
    return changes.enter(attempt(sheet, row_id), entries, sheet)


def removed(sheet, row_id):
    return changes.remove(attempt(sheet, row_id), sheet)


def status(sheet):
    return Voice(sheet.names).say(sheet.status)


def csv_rows(sheet):
    return list(csv.reader(io.StringIO(as_csv(sheet).decode("utf-8-sig"))))


def test_it_keeps_totals_and_says_who_deals_and_who_has_won():
    assert status(pad("rummy-500")) == "Bo deals."
    assert status(pad("rummy-500", (120, "−35"))) == "Ann deals."
    won = pad("rummy-500", (300, 20), (" +２00", -35))
    assert (won.totals(), status(won)) == ([500, -15], "Ann wins!")
    with pytest.raises(Refusal, match="The game ended in hand 2"):
        entered(won, 2, 1, 1)


def test_a_correction_can_undo_a_win():
    corrected = entered(pad("rummy-500", (300, 20), (200, 0)), 0, 30, None)
    assert (corrected.totals(), corrected.winners) == ([230, 20], [])
    assert removed(corrected, 0).totals() == [200, 0]


def test_rummy_cards_score_by_the_house_rules():
    hand = {"laid": ["A", "2", "3"], "held": ["K"], "low_aces": 1}, {"laid": ["9", "9", "9"]}
    assert pad("rummy-500", hand).totals() == [10, 27]
    assert pad("rummy-500", hand, low_ace=True, fives=True).totals() == [1, 15]


def test_canasta_partners_score_together_and_are_told_their_minimum():
    ours = {"melds": [["K"] * 7, ["A", "A", "Joker"], []], "threes": 4, "out": True}
    theirs = {"held": ["2", "8"]}
    sheet = pad("canasta", (ours, theirs), names=("Ann", "Bo", "Cy", "Di"))
    assert list(map(str, sheet.side_names)) == ["Ann and Cy", "Bo and Di"]
    assert sheet.totals() == [500 + 70 + 90 + 1000 + 100, -25]
    assert [str(sheet.pad.note(total)) for total in sheet.totals()] == ["90 to open", "15 to open"]
    assert status(entered(sheet, 1, "3,500", 0)) == "Ann and Cy win!"


def test_three_handed_partners_share_all_but_their_red_threes():
    hand = {"melds": [["A"] * 3]}, {"melds": [["K"] * 5], "partnered": True}, {"threes": 1, "partnered": True}
    assert pad("canasta", hand, names=THREE).totals() == [60, 50, 150]


def test_casino_counts_and_all_eleven_wins_at_once():
    hand = (
        {"cards": 27, "spades": 6, "aces": 1, "big": True},
        {"cards": 25, "spades": 7, "aces": 3, "little": True},
    )
    assert pad("casino", hand).totals() == [6, 5]
    assert status(pad("casino", (0, 11))) == "Bo wins!"
    assert pad("casino", (0, 11), no_instant_win=True).winners == []


def test_golf_punishes_a_beaten_knocker_and_ends_after_the_last_hole():
    hole = {"cards": ["J", "A", "2", "3"], "knocked": True}, {"cards": ["Joker", "A", "A", "3"]}
    assert pad("golf", hole).totals() == [16, 5]
    assert status(pad("golf", hole, (0, 11), (4, 4), holes=3)) == "Ann and Bo win!"


def test_dice_go_turn_by_turn_and_everyone_gets_a_last_one():
    sheet = pad("dice-500", ({"kept": [["1", "1", "1"], ["5"]]}, {}))
    assert (sheet.totals(), status(sheet), sheet.next_row) == ([1050, 0], "Bo rolls.", 0)
    sheet = pad("dice-500", (1050, 5000))
    assert (sheet.winners, status(sheet)) == ([], "Ann rolls.")
    assert status(entered(sheet, 1, 3950, "")) == "Bo wins!"
    assert status(entered(sheet, 1, 4000, "")) == "Ann wins!"


def test_the_closer_has_no_last_turn():
    sheet = pad("dice-500", (4000, 5000, 0), names=THREE)
    with pytest.raises(BadRequest, match="ends with Ann's turn, so Bo has no more"):
        entered(sheet, 1, 1100, 1000, 0)
    for rest in ("", 0):
        over = entered(sheet, 1, 1100, rest, rest)
        assert (status(over), over.totals(), over.rows[1].points) == (
            "Ann wins!",
            [5100, 5000, 0],
            [1100, None, None],
        )


def test_turns_that_a_correction_leaves_after_the_end_are_kept_and_not_counted():
    sheet = entered(pad("dice-500", (4000, 500, 0), (1100, 1000, 0), names=THREE), 0, None, 5000, None)
    assert (status(sheet), sheet.totals()) == ("Ann wins!", [5100, 5000, 0])
    assert csv_rows(sheet)[2:] == [
        ["2", "1100", "", ""],
        ["Total", "5100", "5000", "0"],
        ["2 (not counted)", "", "1000", "0"],
    ]
    assert status(entered(sheet, 1, 900, None, None)) == "Bo wins!"
    assert entered(sheet, 0, None, 500, None).totals() == [5100, 1500, 0]


@pytest.mark.parametrize(
    ("game", "hands", "correction", "totals"),
    [
        ("casino", [(7, 4), (9, 2)], (0, 11), [0, 11]),
        ("rummy-500", [(20, 300), (20, 50), (200, -100)], (20, 200), [40, 500]),
        ("canasta", [(20, 505), (900, -300)], (20, 5050), [20, 5050]),
    ],
)
def test_a_correction_can_end_the_game_in_an_earlier_hand(game, hands, correction, totals):
    at = len(hands) - 2
    sheet = entered(pad(game, *hands), at, *correction)
    assert (status(sheet), sheet.totals(), len(sheet.hands)) == ("Bo wins!", totals, len(hands))
    with pytest.raises(Refusal, match=rf"The game ended in \w+ {at + 1}"):
        entered(sheet, at + 1, *hands[0])
    assert entered(sheet, at, *hands[at]).totals() == pad(game, *hands).totals()


def test_a_hole_that_is_put_back_pushes_the_last_one_off_the_course():
    sheet = entered(removed(pad("golf", (1, 9), (2, 2), holes=2), 0), 2, 30, 0)
    assert status(sheet) == "Bo wins!"
    sheet = changes.undo(attempt(sheet, 0), sheet.rows[0].revision, sheet)
    assert (status(sheet), sheet.totals()) == ("Ann wins!", [3, 11])


def test_a_later_hand_that_a_correction_makes_impossible_is_doubted():
    dice = entered(pad("dice-500", (500, 600), (100, 50)), 0, 0, None)
    assert [dice.doubt(0), str(dice.doubt(1))] == [
        "",
        "With nothing banked yet, 100 is too few: it takes 500.",
    ]
    assert entered(dice, 1, None, 150).totals() == [100, 750]
    canasta = entered(pad("canasta", (1000, 0), ({"melds": [["A"] * 3]}, 0)), 0, 1500, None)
    assert str(canasta.doubt(1)) == "These melds make 60, and it takes 90 to open."
    assert entered(canasta, 1, 60, None).doubt(1) == ""


def test_a_round_is_finished_before_the_next_begins():
    with pytest.raises(Refusal, match="Finish round 1 first"):
        entered(pad("dice-500", (500, "")), 1, 500, 500)


@pytest.mark.parametrize(
    ("game", "typed", "tapped", "worth"),
    [
        ("dice-500", (500, 600, 700), {"kept": [["1", "1", "1"]]}, 1000),
        ("rummy-500", (50, 60, 70), {"laid": ["9"] * 3}, 27),
        ("canasta", (500, 600, 700), {"melds": [["K"] * 7], "out": True}, 670),
    ],
)
@pytest.mark.parametrize("untouched", [None, {}])
def test_tapping_one_side_in_leaves_the_others_totals(game, typed, tapped, worth, untouched):
    sheet = entered(pad(game, typed, names=THREE), 0, untouched, tapped, untouched)
    assert sheet.totals() == [typed[0], worth, typed[2]]
    assert entered(sheet, 0, typed[2], None, None).rows[0].marks == [None, tapped, None]


def test_where_cards_are_compared_everyone_is_tapped_in_or_nobody():
    hole = {"cards": ["J", "A", "2", "3"], "knocked": True}, {"cards": ["Joker", "A", "A", "3"]}
    with pytest.raises(BadRequest, match="Everyone has 4 cards"):
        entered(pad("golf", (6, 5)), 0, hole[0], None)
    with pytest.raises(BadRequest, match="Tap in everyone's hole"):
        pad("golf", (hole[0], 5))
    assert entered(pad("golf", hole), 0, None, {"cards": ["9"] * 4}).totals() == [6, 36]
    assert entered(pad("golf", hole), 0, None, 4).rows[0][:2] == ([16, 4], [None, None])


@pytest.mark.parametrize(
    ("players", "sweeps", "possible"),
    [
        (2, False, [8, 11]),
        (4, False, [8, 11]),
        (3, False, [7, 8, 10, 11]),
        (2, True, range(8, 38)),
        (3, True, range(7, 38)),
    ],
)
def test_what_a_round_of_casino_can_give_out(players, sweeps, possible):
    sheet = pad("casino", names="ABCD"[:players], seats=players, sweeps=sweeps)
    accepted = []
    for points in range(3, 50):
        with suppress(BadRequest):
            entered(sheet, 0, *[points - 3, 3, 0][: len(sheet.side_names)])
            accepted.append(points)
    assert accepted == list(possible)


@pytest.mark.parametrize(
    ("game", "hand", "says"),
    [
        ("casino", (7, 5), "gives out 11 or 8 points, and these make 12"),
        ("casino", (5, 5), "gives out 11 or 8 points, and these make 10"),
        (
            "casino",
            ({"cards": 50, "spades": 13, "big": True}, {"cards": 2, "aces": 4, "little": True}),
            "among the spades",
        ),
        (
            "casino",
            ({"cards": 13, "spades": 13, "big": True, "little": True, "aces": 1}, {"cards": 39, "aces": 3}),
            "among the cards",
        ),
        ("canasta", ({"melds": [["K"] * 3]}, {}), "make 30, and it takes 50 to open"),
        ("canasta", ({"melds": [["K"] * 3, ["K"] * 4]}, {}), "one meld of kings"),
        ("canasta", ({"melds": [["K"] * 7], "out": True, "held": ["4"]}, {}), "nothing left in hand"),
        ("canasta", ({"melds": [["K"] * 7], "at_once": True}, {}), "tick 'Went out' too"),
        ("golf", (45, 41), "Only the one who knocked"),
        ("casino", ({"cards": 30}, {"cards": 30}), "60 cards in all"),
        ("canasta", ({"threes": 3}, {"threes": 2}), "5 red threes"),
        ("canasta", (1234, 0), "ends in 0 or 5"),
        ("canasta", ({"melds": [["K", "2", "2"]]}, {}), "two natural"),
        ("canasta", ({"melds": [["K", "K", "Q"]]}, {}), "another rank"),
        ("canasta", ({"melds": [["K"] * 6], "out": True}, {}), "needs a canasta"),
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


@pytest.mark.parametrize(
    ("game", "hand", "options", "says"),
    [
        ("rummy-500", (42, 0, 0), {"fives": True}, "scores go in 5s"),
        ("dice-500", ({"kept": [["1"] * 5]}, {}, {}), {"must_roll": True}, "must be rolled again"),
        ("canasta", ({"melds": [["K"] * 7], "out": True}, *[{"held": ["4"]}] * 2), {}, "score as partners"),
    ],
)
def test_the_impossible_for_three_and_under_house_rules(game, hand, options, says):
    with pytest.raises(BadRequest, match=says):
        pad(game, hand, names=THREE, **options)


@pytest.mark.parametrize("name", ["=1+1", "+SUM(A1)", "-2+3", "@cmd", "＝1+1", "Ann;=1+1", 'Ann";"=1'])
def test_a_name_never_becomes_a_formula(name):
    rows = csv_rows(pad("rummy-500", (40, -5), names=(name, "Zoë")))
    assert (rows[0][2], rows[1:]) == ("Zoë", [["1", "40", "-5"], ["Total", "40", "-5"]])
    assert rows[0][1].replace("'", "") == name
    assert not any(part.lstrip('"').startswith(tuple("=+-@＝")) for part in rows[0][1].split(";"))
