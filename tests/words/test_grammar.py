"""What a translation can say that the English has no need of."""

import pytest

from cardnight.engine.cards.cards import card_named
from cardnight.engine.words.languages import Language
from cardnight.engine.words.phrases import Phrase, Voice

WORDS = {
    "you": "du",
    "you@dative": "dir",
    "{first} and {last}": "{first} y {last}",
    "{first} and {last}@before_i": "{first} e {last}",
    "{first} and {last}@before_ia": "{first} y {last}",
    "a_rank::a jack": "ein Bube",
    "a_rank::a jack@accusative": "einen Buben",
    "rank::queen": "Dame",
    "rank::queen@gender": "2",
    "corner::Q": "D",
    "a canasta": "ein Canasta",
    "a canasta@dative": "einem Canasta",
}


def said(translated, **values):
    language = Language(WORDS | {"English": translated}, lambda n: int(n != 1), ".", ",", "{} %")
    return Voice(["Ann", "bo", "Inés", "Iago"], 0, language=language).say(Phrase("English", **values))


@pytest.mark.parametrize(
    ("seat", "reads"),
    [(0, "Du ziehst."), (1, "bo zieht."), ((1, 2), "bo e Inés ziehen."), ((0, 3), "Du y Iago zieht.")],
)
def test_a_verb_agrees_with_its_seats(seat, reads):
    assert said("{who} {who? ziehst|zieht|ziehen|zieht}.", seat=seat) == reads


def test_a_whole_sentence_can_differ_and_the_last_wording_serves_for_the_rest():
    template = "{who? ¿Robas {n:una|#}?|¿Roba {who} {n:una|#}?}"
    assert said(template, seat=0, n=1) == "¿Robas una?"
    assert said(template, seat=(1, 3), n=2) == "¿Roba bo y Iago 2?"


def test_forms_genders_and_corners():
    assert (
        said("Ann gibt {who@dative} {rank:a_rank@accusative}.", seat=0, rank=11)
        == "Ann gibt dir einen Buben."
    )
    assert (
        said("mit {what@dative}, {what@unknown}", what=Phrase("a canasta"))
        == "mit einem Canasta, ein Canasta"
    )
    wrapped = Phrase("{kinds:or}", kinds=[Phrase("{rank:a_rank}", rank=11)])
    assert said("Spiel {what@accusative}.", what=wrapped) == "Spiel einen Buben."
    assert said("{rank:rank? der|die} {rank:rank}", rank=12) == "die Dame"
    assert said("{card? der|die} {card}", card=card_named("QS")) == "die D♠"


def test_a_sentence_may_open_with_a_mark():
    assert said("¡{what}! ¿{who}?", what=Phrase("a canasta"), seat=0) == "¡Ein Canasta! ¿Du?"


def test_lower_looks_past_an_opening_mark():
    assert said("Ann, {prompt:lower}", prompt=Phrase("¿Robas?")) == "Ann, ¿robas?"


def test_four_digits_can_go_unmarked():
    language = Language({"four_digits::1,000": "1000"}, int, ".")
    assert [language.number(value, ",") for value in (-9999, 10_000)] == ["-9999", "10.000"]


def test_numbers():
    assert said("{a:,} {b:.1f} {c:.0%} {d:d}", a=1500, b=2.5, c=0.26, d=1500) == "1.500 2,5 26 % 1500"


def test_a_context_is_not_shown():
    assert str(Phrase("replay::Play")) == "Play"
