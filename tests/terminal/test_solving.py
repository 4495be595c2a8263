"""`cardnight solve` and `cardnight odds`."""

import json
import re

import pytest
from typer.testing import CliRunner

import cardnight
from cardnight.analysis.deals import shuffle_of
from cardnight.analysis.odds import running_counts
from cardnight.cli import app
from cardnight.engine.cards.cards import notation
from cardnight.terminal.solve import counting_odds
from cardnight.terminal.solve.typed_decks import read_deck

WINNABLE = 736021536
LOST_BY_THREES = 2
DECK = shuffle_of(WINNABLE).removeprefix("shuffle ")
SYMBOLS = DECK.replace("T", "10").translate(str.maketrans("CDHS", "♣♦♥♠"))


def run(*words, given=None):
    return CliRunner().invoke(app, [str(word) for word in words], input=given, catch_exceptions=False)


def follow(game, output):
    for move, times in re.findall(r"(?m)^ +\d+  ([a-z]+(?: \w+)*)(?: \((\d+) times\))?", output):
        for _ in range(int(times or 1)):
            game.play(move)
    return game.winners


@pytest.mark.parametrize(
    "text",
    [
        DECK.lower().replace(" ", ",\r\n"),
        DECK.replace(" ", "").replace("T", "10"),
        "; ".join(DECK.split()),
        " ".join(DECK),
        SYMBOLS.replace(" ", "\ufe0f"),
        " ".join(card[-1] + card[:-1] for card in SYMBOLS.split()),
        "# Friday\n" + DECK.replace("AS", "Ace of Spades").replace("KD", "K-D"),
        json.dumps(DECK.split()),
        "# Friday\r" + DECK.replace(" ", " # next\r"),
        f"```text\r\n{DECK}\r\n```",
    ],
    ids=[
        "lines",
        "no spaces",
        "semicolons",
        "spaced out",
        "symbols",
        "suit first",
        "words",
        "a list",
        "CR",
        "chat",
    ],
)
def test_a_deck_is_read_however_it_is_typed(text):
    assert notation(read_deck(text)) == DECK


def test_each_missing_or_doubled_card_is_named():
    cards = DECK.split()
    result = run("solve", "clock", *cards[:50], cards[2])
    assert result.exit_code == 1
    assert f"{cards[2].replace('T', '10')} is there twice: cards 3 and 51." in result.stderr
    (missing,) = re.findall(r"(\w+) and (\w+) are missing", result.stderr)
    assert set(missing) == {card.replace("T", "10") for card in cards[50:]}


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["clock", "AS", "1H"], "Card 2, after AS, cannot be read at '1H'."),
        (["clock", "AS", "K", "QD"], "Card 2, after AS, cannot be read at 'K'."),
        (["clock", "0"], "A deal's number is from 1"),
        (["clock", "deck.txt"], "There is no file 'deck.txt'."),
        (["clock"], "No cards were given."),
        (["golf", "1"], "Golf is not a solitaire"),
        (["clok", "1"], "did you mean clock?"),
    ],
)
def test_what_cannot_be_solved_is_explained(words, message):
    result = run("solve", *words)
    assert result.exit_code
    assert message in result.stderr


def test_a_number_a_typed_deck_a_file_and_the_input_give_the_same_winning_line(tmp_path):
    (tmp_path / "deck").write_text(SYMBOLS, encoding="utf-16")
    output = run("solve", "four-aces", "#736,021,536").stdout
    assert follow(cardnight.new_game("four-aces", chance=[shuffle_of(WINNABLE)]), output) == (0,)
    assert run("solve", "Four", "Aces", *DECK.split()).stdout == output
    assert run("solve", "four-aces", tmp_path / "deck").stdout == output
    assert run("solve", "four-aces", given=SYMBOLS).stdout == output


def test_house_rules_are_followed():
    assert "Lost" in run("solve", "four-piles", LOST_BY_THREES).stdout
    output = run("solve", "four-piles", LOST_BY_THREES, "--option", "turn=1").stdout
    game = cardnight.new_game("four-piles", options={"turn": 1}, chance=[shuffle_of(LOST_BY_THREES)])
    assert follow(game, output) == (0,)


def test_a_lost_record_is_taken_back_to_where_it_could_be_won(tmp_path):
    game, bot = cardnight.new_game("face-cards", seed=6), cardnight.bot("random", 6)
    while not game.is_over:
        game.play(bot.choose(game.view(0)))
    record, file = game.record(), tmp_path / "lost.json"
    file.write_text(json.dumps(record))
    output = run("solve", file).stdout
    ((number, slip),) = re.findall(r"Move (\d+), '(.*)', lost it", output)
    assert record["steps"][int(number)] == f"0: {slip}"
    assert follow(cardnight.from_record({**record, "steps": record["steps"][: int(number)]}), output) == (0,)
    assert "not of Clock" in run("solve", "clock", file).stderr
    assert "its own house rules" in run("solve", "face-cards", file, "--option", "sets=pairs").stderr


def test_odds_repeat_with_a_seed_and_give_intervals():
    output = run("odds", "clock", "--deals", 60, "--seed", 1).stdout
    assert output == run("odds", "clock", "--deals", 60, "--seed", 1).stdout
    assert len(re.findall(r"\d% \[[\d.]+, [\d.]+\]", output)) == 2
    assert "exact odds are 7.6923%" in output


def test_interrupted_odds_report_the_deals_that_were_done(monkeypatch):
    def interrupted(*arguments):
        for count in running_counts(*arguments):
            yield count
            if count.deals == 7:
                raise KeyboardInterrupt

    monkeypatch.setattr(counting_odds, "running_counts", interrupted)
    result = run("odds", "add", "to", "15")
    assert result.exit_code == 130
    assert "stopped after 7 of 1,000 random deals" in result.stdout
