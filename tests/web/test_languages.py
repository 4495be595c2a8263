"""Each person reads in their own language."""

import re

import pytest

import cardnight
from cardnight.engine.scene.layout import Lens
from cardnight.engine.words.phrases import Phrase, Voice
from cardnight.tables.errors import BadRequest
from cardnight.tables.score_pads.entries import score_typed
from cardnight.testing.staging import stacked
from cardnight.translations.reading import installed
from cardnight.web.move_labels import labelled
from tests.hosting import EIGHTS_DEAL
from tests.pushing import push_service
from tests.tables.score_pads.phone import start_pad


def in_(choice, words):
    return Voice(language=installed().get(choice).language).say(words)


def language_of(visitor, path="/"):
    return re.search(r'<html lang="(.*?)"', visitor.http.get(path).text)[1]


def choose(visitor, choice):
    return visitor.http.put("/me/language", json={"language": choice})


def reading(visitor, table, seat, languages):
    socket = visitor.connect(table.url)
    socket.send("hello", token=table.tokens[seat], languages=languages)
    socket.receive()
    return socket


@pytest.mark.parametrize(
    ("accepted", "code"),
    [
        ("de-AT,de;q=0.9", "de"),
        ("fr-FR,fr;q=0.9,ES-419;q=0.8,de", "es"),
        ("fr", "en"),
        ("*", "en"),
        ("deu", "en"),
    ],
)
def test_it_starts_from_the_browsers(visitor, accepted, code):
    visitor.http.headers["Accept-Language"] = accepted
    assert language_of(visitor) == language_of(visitor, "/nowhere") == code


def test_a_choice_makes_no_person_and_later_follows_them(visitors):
    ann, tablet = visitors(), visitors()
    assert choose(ann, "de").status_code == 204
    assert language_of(ann) == "de"
    assert 'href="me"' not in ann.http.get("/").text
    ann.http.get(ann.set_up("war").url)
    tablet.http.post("/me/arrive", data={"secret": ann.http.cookies["cardnight"], "confirmed": ""})
    assert language_of(tablet) == "de"
    choose(tablet, "es")
    assert language_of(ann) == language_of(ann, "/t/nosuchtable") == language_of(ann, "/nowhere") == "es"


def test_a_borrower_reads_their_own_and_leaves_the_lenders_alone(visitors):
    ann, bo = visitors(), visitors()
    for each in (ann, bo):
        each.set_up("war")
    choose(bo, "es")
    ann.http.post("/me/arrive", data={"secret": bo.http.cookies["cardnight"], "borrowed": ""})
    assert language_of(ann) == "es"
    choose(ann, "de")
    lender = re.search(r'name="lender" value="(.*?)"', ann.http.get("/me/hand-back").text)[1]
    ann.http.post("/me/hand-back", data={"lender": lender})
    assert (language_of(ann), language_of(bo)) == ("en", "de")


def test_a_language_that_there_is_not(visitor):
    reply = choose(visitor, "../de")
    assert (reply.status_code, language_of(visitor, "/?language=xx")) == (400, "en")


def test_three_people_read_one_move_and_one_quick_phrase(frozen_server, visitors):
    table = frozen_server.open(
        "crazy-eights", 3, people=3, chance=[stacked("QH", "2C", "3C", then="5H", size=8)]
    )
    sockets = {
        code: reading(visitors(frozen_server), table, seat, {"": code})
        for seat, code in enumerate(("es", "de", "en"))
    }
    sockets["es"].play("play QH")
    last = {code: socket.table["scene"]["log"][-1] for code, socket in sockets.items()}
    assert last == {"es": "Juegas la Q♥.", "de": "Ann spielt D♥.", "en": "Ann plays Q♥."}
    sockets["es"].ask("say", text="Well played!", is_quick=True)
    sockets["en"].ask("say", text="Good game")
    sockets["en"].ask("say", text="Pass", is_quick=True)
    for code, socket in sockets.items():
        assert [each["text"] for each in socket.table["remarks"]] == [
            in_(code, "Well played!"),
            "Good game",
            "Pass",
        ]


def test_german_with_the_english_letters():
    queen = Phrase("{rank:corner}", rank=12)
    assert [in_(choice, queen) for choice in ("de", "de+jqk", "es")] == ["D", "Q", "Q"]
    assert in_("de+jqk", "Well played!") == in_("de", "Well played!") != "Well played!"


def test_a_shared_device_speaks_to_whoever_is_to_hold_it(server, visitor):
    table = server.open("crazy-eights", 2, people=2, sharing=2, chance=EIGHTS_DEAL)
    socket = reading(visitor, table, 0, {"": "en", "Bo": "de"})
    seen = []
    for step in (lambda: socket.ask("show", seat=0), lambda: socket.play("play 5H")):
        step()
        seen.append(socket.table["language"])
    for seat in (None, 1):
        socket.ask("show", seat=seat)
        seen.append(socket.table["language"])
    assert seen == ["en", "en", "de", "de"]
    socket.play("play 6H")
    socket.ask("take-back")
    assert (socket.table["takeback"]["yet_to_agree"], socket.table["language"]) == ([0], "en")


@pytest.mark.parametrize(
    ("choice", "region", "reads"),
    [
        ("de", "", "12.500 2,5"),
        ("de", "CH", "12’500 2.5"),
        ("es", "ES", "12.500 2,5"),
        ("es", "MX", "12,500 2.5"),
    ],
)
def test_numbers_follow_the_region(choice, region, reads):
    said = Voice(language=installed().get(choice, region).language).say(Phrase("{a:,} {b:g}", a=12500, b=2.5))
    assert said.replace("'", "’") == reads


@pytest.mark.parametrize(
    ("choice", "region", "reads"),
    [("de", "", "10.000"), ("es", "CR", "10\xa0000"), ("es", "ES", "10.000"), ("es", "MX", "10,000")],
)
def test_points_look_the_same_in_a_caption_and_in_a_sentence(choice, region, reads):
    say = Voice(language=installed().get(choice, region).language).say
    for points, expected in ((5000, "5000"), (10_000, reads)):
        assert say(f"{points:,} points").startswith(f"{expected} ")
        assert say(Phrase("{n} {n:,} {n:#|#}", n=points)) == f"{expected} {expected} {expected}"


def test_english_marks_only_where_it_is_asked_to():
    assert in_("en", Phrase("{n} {n:,} {n:#|#}", n=12_500)) == "12500 12,500 12500"


@pytest.mark.parametrize("choice", ["de", "es"])
def test_a_deals_number_has_no_marks(choice):
    assert "1234567" in in_(choice, Phrase("Deal {number:,}", number=1_234_567))


def test_starting_scores_are_read_as_on_a_pad(visitor):
    table = visitor.set_up("dice-500", players=3, **{"score-0": "1.500", "score-2": "−1,500"})
    assert table.state.setup.scores == (1500, 0, -1500)
    assert visitor.http.post("/games/dice-500", data={"score-0": "1,5"}).status_code == 400


@pytest.mark.parametrize(
    ("choice", "path", "names"),
    [
        ("de", "/", ["Canasta", "Fünftausend", "Katz und Maus", "Rommé 500"]),
        ("de", "/booklet?game=war&game=spoons&game=bs", ["Leben und Tod", "Löffeln", "Schummeln"]),
        ("es", "/pads", ["Canasta", "Dados 500", "Golf de 9 hoyos", "Rummy 500"]),
        ("es", "/daily", ["Cuatro ases", "Marco de figuras", "Reloj", "Suma 15"]),
    ],
)
def test_games_are_listed_in_the_readers_alphabetical_order(visitor, choice, path, names):
    choose(visitor, choice)
    page = visitor.http.get(path).text
    places = [page.index(f">{name}<") for name in names]
    assert places == sorted(places)


@pytest.mark.parametrize("typed", ["1.500", "1,500", "1 500", "1’500", "1500"])
def test_a_pad_reads_thousands_however_they_are_marked(typed):
    assert (score_typed(typed), score_typed(f"-{typed}")) == (1500, -1500)


@pytest.mark.parametrize("typed", ["1.5", "1,50", "0.500", "1.500,5"])
def test_a_fraction_is_no_score(typed):
    with pytest.raises(BadRequest):
        score_typed(typed)


def test_a_german_spreadsheet(visitor):
    phone = start_pad(visitor.http, "golf", "Ann", "Bo,=1")
    phone.add("5", "6")
    choose(visitor, "de")
    heading, first, _ = visitor.http.get(f"{phone.path}/scores.csv").text.splitlines()
    assert (heading.partition(";")[2], first) == ('"Ann";"Bo,\'=1"', "1;5;6")


def test_a_notification(server, visitor, monkeypatch):
    table = server.open("golf", people=2, by_turns=True)
    visitor.http.headers["Accept-Language"] = "de"
    visitor.http.get(table.url)
    with push_service(server, monkeypatch) as service:
        socket = visitor.sit(table, 1)
        visitor.http.put("/me/push", json=service.subscription)
        socket.ask("visibility", is_hidden=True)
        table.play_all("0: peek", "0: draw", "0: discard")
        service.messages()
        choose(visitor, "es")
        table.play_all("1: peek", "1: draw", "1: discard", "0: take 1")
        assert [each["body"] for each in service.messages()] == [
            in_(it, "It is your turn.") for it in ("de", "es")
        ]


def test_the_api_stays_in_english(visitor):
    visitor.http.headers["Accept-Language"] = "de"
    assert visitor.http.get("/api/tables/nosuchtable").json()["error"].startswith("There is no such table")


def test_a_step_that_has_no_button_is_not_named_in_the_notation():
    view = cardnight.new_game("bs", seed=1).view(0)
    move, voice = view.legal_moves[0], Voice(language=installed().get("de").language)
    assert labelled([move], view, Lens(voice))[0] == in_("de", Phrase("Play {card}", card=move.cards[0]))
