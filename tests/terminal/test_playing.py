import pytest

import cardnight
from cardnight.bots.matches import play_on
from cardnight.terminal.play.typing_aids import next_words

# With seed 1, the first seat holds A♦ 2♦ 3♦ 8♠ 9♥ 10♥ 10♠ Q♥, and J♦ is turned up.
EIGHTS = "crazy-eights --seed 1"


@pytest.mark.parametrize(
    "entry", ["play 2D", "2d", "2♦", "Two of Diamonds", "PLAY, 2d", "pl 2d", "\ufeff2d\r"]
)
def test_typing_is_forgiving(terminal, entry):
    terminal.play(EIGHTS, entry)
    assert terminal.moves()[0] == "0: play 2D"


def test_refusals_explain_themselves_and_change_nothing(terminal):
    out = terminal.play(EIGHTS, "8s", "ks", "hlep", "undo", "").out
    assert "could be play 8S C, play 8S D, play 8S H or play 8S S" in out
    assert "You do not hold K♠." in out
    assert "did you mean help?" in out
    assert "Only a solitaire's moves" in out
    assert terminal.moves() == []


def test_a_player_can_be_asked_by_name_or_by_the_seat_shown(terminal):
    game = cardnight.new_game("go-fish", 3, seed=1)
    rank = game.legal_moves()[0].text.split()[-1]
    out = terminal.resume(game, f"ask bot b for {rank}", names=["Ann"]).out
    assert "Bot B (seat 2)" in out
    assert terminal.moves()[0] == f"0: ask 2 {rank}"


def test_completion_offers_verbs_and_then_what_fits():
    view = cardnight.new_game("crazy-eights", seed=1).view(0)
    assert next_words(view, ["help"], []) == ["play", "draw", "pass", "help"]
    assert next_words(view, [], ["play"]) == ["AD", "2D", "3D", "8S"]
    assert next_words(view, [], ["play", "8s"]) == ["C", "D", "H", "S"]


@pytest.mark.parametrize("game", ["crazy-eights", "go-fish", "add-to-15", "face-cards"])
def test_a_whole_game_can_be_typed(terminal, game):
    played = cardnight.new_game(game, seed=3)
    typing = [str(move) for _, move in play_on(played, [cardnight.bot(seed=1)] * played.players)]
    run = terminal.play(f"{game} --seed 3 --humans {played.players}", *typing)
    assert terminal.saved().record() == played.record()
    assert "The record is in" in run.out


def test_undo_reaches_back_past_a_resume(terminal):
    terminal.play("clock --seed 1", "", "", "", "undo")
    assert len(terminal.moves()) == 2
    out = terminal.run("resume", typing=["undo", "undo", "undo"]).out
    assert terminal.moves() == []
    assert "There is nothing to undo." in out


def test_the_move_that_lost_a_solitaire_can_be_undone(terminal):
    game = cardnight.new_game("four-aces", seed=1)
    typing = [str(move) for _, move in play_on(game, [cardnight.bot(seed=1)])]
    assert "This deal is lost." in terminal.play("four-aces --seed 1", *typing, "undo").out
    assert len(terminal.moves()) == len(typing) - 1


@pytest.mark.parametrize("command", ["auto", "skip"])
@pytest.mark.parametrize("game", ["war", "clock"])
def test_a_game_with_no_choices_plays_itself(terminal, game, command):
    terminal.play(f"{game} --seed 1", command)
    assert terminal.saved().is_over


def test_someone_who_is_out_can_skip_to_the_end(terminal):
    game = cardnight.new_game("99", 4, seed=1)
    while not game.position.is_out(0):
        seat = game.turn[0]
        game.play(game.legal_moves(seat)[0], seat)
        if seat and game.legal_moves(seat) and seat not in game.turn:
            game.play("draw", seat)
    assert "Only bots are left in." in terminal.resume(game, "skip").out
    assert terminal.saved().is_over


def test_the_score_breakdown_waits_for_enter(terminal):
    out = terminal.play("golf --seed 1", "peek", "knock").out
    assert "Total" in out
    assert "Press Enter to go on." in out
    assert "hole 2" not in out
    assert "Hole 2 of 9" in terminal.play("golf --seed 1", "peek", "knock", "").out


def test_people_at_one_keyboard_see_only_their_own_cards(terminal):
    out = terminal.play(f"{EIGHTS} --humans Ann,Bo", "", "2d", "").out
    anns, bos = out.split("=" * 79)
    assert "10♠" in anns.partition("Pass the keyboard to Ann.")[2]
    assert "Q♣" in bos.partition("Pass the keyboard to Bo.")[2]
    assert "Q♣" not in anns
    assert "10♠" not in bos


def test_the_keyboard_is_not_handed_over_when_nothing_is_secret(terminal):
    assert "Pass the keyboard" not in terminal.play("war --seed 1 --humans 2", "", "", "").out
    assert len(terminal.moves()) == 3
