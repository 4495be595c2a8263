import re

import pytest

import cardnight
from cardnight.bots.matches import play_on
from cardnight.engine.cards.cards import card_named
from cardnight.engine.scene.blocks import as_text, text_width
from cardnight.engine.scene.drawing import Artist
from cardnight.engine.scene.figures import Pen
from cardnight.engine.scene.scene import Face, Prop, Spot, things_in
from cardnight.engine.words.phrases import Voice


def picture(spot, boxed=False):
    return as_text(Pen(symbols=False, boxed=boxed).spot(spot, 80)).splitlines()


@pytest.mark.parametrize("info", cardnight.games(), ids=lambda info: info.id)
def test_every_face_up_card_is_drawn_within_the_width(info):
    game = cardnight.new_game(info.id, info.players[-1], seed=1)
    moves = play_on(game, [cardnight.bot(seed=1)] * game.players, 1)
    for _ in range(4):
        scene = game.view(0).scene()
        spots = [thing for thing in things_in(scene) if isinstance(thing, Spot)]
        in_sight = [spot.faces[-1:] if spot.shape == "heap" else spot.faces for spot in spots]
        cards = {face.card for faces in in_sight for face in faces} - {None, "JK"}
        for boxed in (False, True):
            text = as_text(Artist(79, boxed=boxed).table(scene))
            assert max(text_width(line) for line in text.splitlines()) <= 79
            assert all(Voice().card(card_named(card)) in text for card in cards)
        for _ in range(15):
            next(moves, None)


def test_a_cascade_runs_downwards_under_its_number():
    spot = Spot("p", "cascade", [Face("AS"), Face("TH")], 2, name="Pile 3")
    assert picture(spot) == [" 3", "[AS]", "[10H]"]
    assert picture(spot, boxed=True) == [".-3-.", "|AS |", "|10H|", "'---'"]


def test_sideways_cards_badges_highlights_and_marks_need_no_colour():
    faces = [Face("2C", sideways=True), Face("KS", badge="7"), Face("4D", highlighted=True), Face(None)]
    assert picture(Spot("p", "fan", faces, 9, "Pile", shows_count=True)) == ["Pile [=2C= KS(7) 4D* ##] (9)"]
    assert picture(Spot("c", "pile", [], 0, name="Cell 4", mark="K")) == ["Cell 4 [k ]"]


@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_has_its_pips(face):
    assert as_text(Pen(symbols=True, boxed=True).prop(Prop("d", "die", str(face)))).count("●") == face


def test_clock_is_a_dial():
    lines = str(cardnight.new_game("clock", seed=1)).splitlines()[:7]
    hours = [" ".join(re.findall(r"(\w+) \[", line)) for line in lines]
    assert hours == ["12", "11 1", "10 2", "9 K 3", "8 4", "7 5", "6"]


def test_a_grid_keeps_its_cells_in_line_and_numbered():
    rows = str(cardnight.new_game("face-cards", seed=1)).splitlines()[1:5]
    assert [int(cell) for row in rows for cell in re.findall(r"(\d+) \[", row)] == list(range(1, 17))
    assert len({tuple(found.start() for found in re.finditer(r"\[", row)) for row in rows}) == 1


def test_a_game_prints_every_hand_and_a_view_only_its_own():
    game = cardnight.new_game("crazy-eights", seed=1)
    assert "Q♣" in str(game)
    assert "Q♣" not in str(game.view(0))
