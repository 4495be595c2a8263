import pytest

from cardnight.engine.errors import IllegalMove
from cardnight.engine.words.phrases import Voice
from cardnight.games.catalogue import find_game
from cardnight.lessons.files import BadLesson, Lesson
from cardnight.lessons.script import script_of
from cardnight.lessons.teaching import objection
from cardnight.testing.lessons import check_lesson

HEAD = 'title = "Trying"\nending = "Done."\n'
DEAL = '[deal]\nhand0 = "7H 9C QD 8S"\nhand1 = "4C QS 8D 6H"\nloose = "7S 5D 3H KC"\n'
READ = '[[step]]\nsay = "Look."\n'
TAKE = READ + 'move = "take 7H 7S"\n'


def lesson_from(text, game="casino", name="1-trying.toml", encoding="utf-8"):
    return Lesson(find_game(game), name, (HEAD + text).encode(encoding))


def cards_in(game, name):
    (zone,) = [zone for zone in game.position.zones if zone.name == name]
    return [card.text for card in reversed(zone.cards)]


@pytest.mark.parametrize(
    ("game", "zone", "cards"),
    [
        ("casino", "stock", "AS 2S 3S"),
        ("war", "pile1", "KD 2C"),
        ("spite-malice", "goal0", "AS AS 2H"),
        ("canasta", "pile", "KH"),
        ("golf", "place1-3", "QC"),
        ("clock", "pile13", "5H 6H"),
    ],
)
def test_the_deal_puts_cards_on_top_of_any_zone(game, zone, cards):
    dealt = check_lesson(lesson_from(f'[deal]\n{zone} = "{cards}"\n{READ}', game))

    assert cards_in(dealt, zone)[: len(cards.split())] == cards.split()


def test_cards_that_are_left_out_do_not_disturb_the_stock():
    dealt = check_lesson(lesson_from(f'players = 4\n[deal]\nstock = "KH 9C"\n{READ}', "canasta"))

    assert cards_in(dealt, "stock")[:2] == ["KH", "9C"]


def test_dice_fall_as_they_are_written():
    game = check_lesson(lesson_from(f'rolls = ["1 2 3 3 5"]\n{READ}move = "roll"', "dice-500"))

    assert game.record()["steps"] == ["0: roll", "roll 1 2 3 3 5"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[[step", "Expected"),
        (READ + 'mvoe = "trail 7H"', "unknown field `mvoe`"),
        (f'[[step]]\nsay = "{"word " * 40}"', "length <= 170"),
        ("players = 9\n" + READ, "the set-up: Casino is for 2 players"),
        ("seat = 2\n" + READ, "there is no seat 2"),
        ('[deal]\ntable = "7S"\n' + READ, "no cards are dealt to 'table', only to stock, hand0"),
        ('[deal]\nloose = "7S 7S"\n' + READ, "7S is named more often"),
        ('[deal]\nloose = "7X"\n' + READ, "'7x' is not a card"),
        ('[deal]\nloose = "AS 2S 3S 4S 5S"\n' + READ, "loose is dealt 4 cards, not 5"),
        ('rolls = ["1 2"]\n' + DEAL + READ, "rolls are never made"),
        (DEAL + READ + 'move = "trail 2D"', "step 1, 'trail 2D': You do not hold 2D"),
        (DEAL + TAKE + 'then = ["trail 4C"]', "write the seat and then its move"),
        (DEAL + READ + 'then = ["0: trail 7H"]', "needs a step of its own"),
        (DEAL + READ + 'look = "pile"', "there is no 'pile' to look at"),
        (DEAL + TAKE + 'wrong = { "take 9C 7S" = "No." }', "the rules answer 'take 9C 7S'"),
        (DEAL + TAKE + 'wrong = { "take 7h 7s" = "No." }', "is not wrong"),
        (DEAL + '[[step]]\nsay = "Take <10D>."', "neither a card"),
        (DEAL + '[[step]]\nsay = "Watch <2>."', "neither a card"),
    ],
)
def test_a_bad_file_is_told_what_is_wrong(text, cause):
    with pytest.raises(BadLesson, match=r"^Casino's lesson 1-trying\.toml: ") as caught:
        check_lesson(lesson_from(text))

    assert cause in str(caught.value)


def test_a_file_may_come_from_notepad_but_must_be_utf_8():
    assert lesson_from(READ.replace("\n", "\r\n"), encoding="utf-8-sig").plan.title == "Trying"
    with pytest.raises(BadLesson, match="saved as UTF-8"):
        lesson_from(READ, encoding="utf-16")


def test_a_file_needs_a_number():
    with pytest.raises(BadLesson, match="must be a number and some small words"):
        lesson_from(READ, name="Taking.toml")


def test_a_try_gets_the_words_for_its_move_or_else_for_its_verb():
    wrong = 'wrong = { trail = "Take something.", "trail 7H" = "Keep the <7H>." }'
    (beat,) = script_of(lesson_from(DEAL + TAKE + wrong)).beats
    game = check_lesson(lesson_from(DEAL + READ))

    def answer(attempt):
        return Voice().say(objection(beat, game, 0, attempt) or "")

    assert answer("take 7h 7s") == ""
    assert answer("trail 7H") == "Keep the 7♥."
    assert answer("trail QD") == "Take something."
    assert answer("take 8S 5D 3H").startswith("The rules allow that")
    with pytest.raises(IllegalMove, match="do not hold"):
        answer("trail AS")
