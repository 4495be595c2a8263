import pytest

import cardnight
from cardnight.bots.matches import play_on
from cardnight.terminal.play.match import Match
from cardnight.terminal.play.typing_aids import next_words
from tests.helpers import play

FOUR_KINGS_TO_SEAT_1 = "shuffle 2C KC 5C 3D KD 6D 4H KH 7H 9S KS 8S"


def position(game, players, wanted):
    """The first position in bots' games that is as wanted."""
    for seed in range(50):
        played = cardnight.new_game(game, players, seed=seed)
        for _ in play_on(played, [cardnight.bot("random", seed)] * players, seed):
            if wanted(played):
                return played
    raise AssertionError("No such position came up.")


def last_hint(out):
    return [line for line in out.splitlines() if line.endswith("| help")][-1]


def bs_after(put, claim):
    """Seat 1 has just claimed, and seat 2 is on turn."""
    game = cardnight.new_game("bs", 3, seed=1)
    play(game, f"put {game.position.hands[0].top}", "claim 1")
    cards = " ".join(card.text for card in game.position.hands[1].cards[:put])
    return play(game, f"put {cards}", f"claim {claim}")


def test_people_may_call_before_any_bot_moves(terminal):
    terminal.resume(bs_after(2, 2), "call")
    assert terminal.moves()[4] == "0: call"


def test_nothing_shown_tells_how_many_cards_went_down(terminal):
    outs = {terminal.resume(bs_after(put, 2), "log", "table").out for put in (1, 2, 3)}
    assert len(outs) == 1
    assert "call | Enter to let it go" in outs.pop()


def test_the_replay_of_an_unfinished_game_keeps_its_secrets(terminal):
    outs = set()
    for put in (1, 2, 3):
        game = cardnight.new_game("bs", 3, seed=1)
        play(game, *[f"put {card}" for card in game.position.hands[0].cards[:put]], "claim 2")
        outs.add(terminal.run("replay", terminal.file_of(game)).out)
    assert len(outs) == 1


def test_everyone_at_the_keyboard_is_asked_without_a_hand_being_shown(terminal):
    game = cardnight.new_game("bs", 4, seed=1)
    play(game, f"put {game.position.hands[0].top}", "claim 1")
    out = terminal.resume(game, "", "call", names=["Ann", "Bo", "Cy", "Di"]).out
    assert terminal.moves()[2] == "3: call"
    assert not set(out.partition("Di> ")[0]) & set("♣♦♥♠")


@pytest.mark.parametrize("can_call", [False, True])
def test_the_question_after_a_discard_is_the_same_whether_or_not_rummy_is_there(terminal, can_call):
    def wanted(game):
        is_pause = game.position.invites_pause() and game.turn == (2,)
        return is_pause and bool(game.legal_moves(0)) == can_call

    game = position("rummy-500", 3, wanted)
    assert last_hint(terminal.resume(game).out) == "rummy CARDS | Enter to let it go | help"
    assert terminal.saved().record() == game.record()
    cards = [*game.position.pile.cards, *game.position.hands[0].cards]
    assert len(next_words(game.view(0), [], ["rummy"])) == len(cards)


def test_a_bot_gets_its_chance_to_call_before_a_persons_draw(terminal, monkeypatch):
    game = position("rummy-500", 3, lambda game: game.turn == (0,) and game.position.chances() == (1,))
    monkeypatch.setattr(Match, "bot_choice", lambda match, seat: match.game.legal_moves(seat)[0])
    assert "Bot A got in before your move." in terminal.resume(game, "draw", names=["Ann"]).out
    assert terminal.saved().record()["steps"][len(game.record()["steps"])].startswith("1: rummy")


@pytest.mark.parametrize(("answer", "next_move"), [("draw", "0: draw"), ("", "1: play")])
def test_in_99_a_person_may_draw_before_the_next_card(terminal, answer, next_move):
    move = cardnight.new_game("99", seed=1).legal_moves()[0]
    terminal.play("99 --seed 1", move, answer)
    assert terminal.moves()[1].startswith(next_move)


def test_piped_spoons_repeats_exactly(terminal):
    first, second = [terminal.play("spoons --seed 2", *[""] * 20).out for _ in range(2)]
    assert first == second
    assert "Pass a card" in first


def test_a_person_who_watches_the_spoons_gets_one(terminal):
    game = cardnight.new_game("spoons", 3, chance=[FOUR_KINGS_TO_SEAT_1], seed=1)
    game.play("grab", 1)
    out = terminal.resume(game, "", "g").out
    assert terminal.saved().winners == (0, 1)
    assert last_hint(out) == "draw | pass CARD | grab | help"


def test_a_person_who_does_not_watch_is_left_without(terminal):
    out = terminal.resume(
        cardnight.new_game("spoons", 3, chance=[FOUR_KINGS_TO_SEAT_1], seed=1), *[""] * 20
    ).out
    assert "You are left without a spoon." in out
