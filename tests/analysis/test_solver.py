"""Verdicts against brute force, and every winning line replayed."""

import pickle
from collections import Counter
from itertools import islice

import pytest

import cardnight
from cardnight.engine.ai import solver
from cardnight.engine.cards.cards import DECK
from cardnight.engine.cards.randomness import stream
from cardnight.engine.game import resumed
from cardnight.engine.rules.chance import Chance
from cardnight.games.face_cards.grid import CELLS, HOMES, is_face
from cardnight.testing.secrecy import position_of
from tests.analysis.brute_force import SETUPS, can_be_won, endgames
from tests.helpers import play


def verdict_of(game):
    """A winning line has to replay, through `play` and from its text."""
    solution = cardnight.solve(game)
    played = game.clone()
    for move in solution.moves:
        played.play(str(move))
    assert (solution.verdict == "winnable") == (played.winners == (0,))
    return solution.verdict


def check_against_brute_force(games):
    verdicts = Counter()
    for game in games:
        verdicts[verdict := verdict_of(game)] += 1
        assert verdict == ("winnable" if can_be_won(game) else "lost"), game.record()
    return verdicts


def staged(game_id, options, arrange, count):
    """Positions that are not over, with the deck set out at random by `arrange`."""
    game, random = cardnight.new_game(game_id, options=options, seed=0), stream("staging", game_id)
    while count:
        table = game.info.rules(game.position.setup)
        cards = list(DECK)
        random.shuffle(cards)
        arrange(table, cards, random)
        if not table.is_stuck():
            count -= 1
            yield resumed(game.info, table, Chance(random))


def last_two_ranks(table, cards, random):
    """Four Piles with rows that aces started, and only the twos and threes to play."""
    for row, ace in zip(table.rows, [card for card in cards if card.rank == 1], strict=True):
        row.fill([ace, *[card for card in cards if card.suit == ace.suit and card.rank > 3]])
    left = [card for card in cards if card.rank in (2, 3)]
    for reserve in table.reserves[:2]:
        reserve.fill([left.pop() for _ in range(random.below(4))])
    table.waste.fill([left.pop() for _ in range(random.below(3))])
    table.stock.fill(left)


def crowded_grid(table, cards, random):
    """Face Cards with a full grid, and three face cards among the last seven."""
    faces, numbers = [card for card in cards if is_face(card)], [card for card in cards if not is_face(card)]
    for card in faces[3:]:
        table.cell(table.free_among(HOMES[card.rank])[0]).fill([card])
    for cell in table.free_among(CELLS):
        table.cell(cell).fill([numbers.pop()])
    stock = faces[:3] + numbers[:4]
    random.shuffle(stock)
    table.stock.fill(stock)
    table.discards.fill(numbers[4:])


def options_of(game_id):
    return pytest.mark.parametrize(
        "options", [options for name, options in SETUPS if name == game_id], ids=str
    )


@options_of("four-piles")
def test_four_piles_agrees_with_brute_force(options):
    verdicts = check_against_brute_force(staged("four-piles", options, last_two_ranks, 25))
    assert set(verdicts) == {"winnable", "lost"}


@options_of("four-piles")
def test_four_piles_agrees_with_itself_while_rows_are_still_to_start(options):
    """Whole deals are too large for brute force, but each is lost just if every next position is."""
    for seed in range(3):
        game = cardnight.new_game("four-piles", options=options, seed=seed)
        for _ in range(8):
            if game.is_over:
                break
            nexts = [play(game.clone(), str(move)) for move in game.legal_moves(0)]
            can_win = any(cardnight.solve(after).verdict == "winnable" for after in nexts)
            assert can_win == (verdict_of(game) == "winnable")
            game = nexts[0]


@options_of("face-cards")
def test_face_cards_agrees_with_brute_force(options):
    verdicts = check_against_brute_force(staged("face-cards", options, crowded_grid, 30))
    assert set(verdicts) == {"winnable", "lost"}


@options_of("four-aces")
def test_four_aces_agrees_with_brute_force(options):
    verdicts = check_against_brute_force(islice(endgames("four-aces", options, 1, moves_left=22), 24))
    assert set(verdicts) == {"winnable", "lost"}


@options_of("add-to-15")
def test_add_to_15_agrees_with_brute_force(options):
    early = [cardnight.new_game("add-to-15", options=options, seed=seed) for seed in (2, 3, 5)]
    verdicts = check_against_brute_force([*early, *endgames("add-to-15", options, 1, moves_left=4)])
    assert set(verdicts) == {"winnable", "lost"}


@pytest.mark.parametrize(
    ("game_id", "options"), [setup for setup in SETUPS if setup[0] in ("clock", "matching-pairs")], ids=str
)
def test_games_without_choices_agree_with_brute_force(game_id, options):
    early = [cardnight.new_game(game_id, options=options, seed=seed) for seed in (2, 3)]
    verdicts = check_against_brute_force([*early, *endgames(game_id, options, 1, moves_left=3)])
    assert set(verdicts) == {"winnable", "lost"}


def test_a_grid_that_could_be_won_only_by_shifting_its_cards_is_lost():
    game = cardnight.new_game("face-cards", options={"sets": "pairs"}, seed=34)
    cells = ["KS", "AC", "-", "-", "8C", "2D", "7D", "TH", "JC", "6C", "9H", "3D", "5C", "5D", "6S", "3H"]
    while game.position.turned.top.text in cells:
        game.play(f"place {cells.index(game.position.turned.top.text) + 1}")
    puzzle = game.info.puzzle(game.position)
    assert solver.Search(puzzle.easier, solver.Allowance(10_000)).can_win(puzzle.eased(puzzle.start))
    assert verdict_of(game) == "lost"


@pytest.mark.parametrize("seed", [11, 35, 58, 231, 265])
def test_a_knot_at_the_start_of_the_talon_is_found_without_trying_every_ending(seed):
    assert cardnight.solve(cardnight.new_game("four-piles", seed=seed), states=10_000).verdict != "unknown"


def test_a_budget_that_runs_out_gives_unknown_and_never_lost():
    game = cardnight.new_game("face-cards", seed=87)
    assert cardnight.solve(game, states=100) == ("unknown", [], 100)
    assert cardnight.solve(game, seconds=1e-9).verdict == "unknown"
    assert cardnight.solve(game).verdict == "lost"


def test_solving_changes_nothing_and_its_answer_pickles():
    game = cardnight.new_game("face-cards", seed=1)
    before = position_of(game), game.record()
    solution = cardnight.solve(game)
    assert (position_of(game), game.record()) == before
    assert pickle.loads(pickle.dumps(solution)) == solution
    for move in pickle.loads(pickle.dumps(solution)).moves:
        game.play(move)
    assert cardnight.solve(game)[:2] == ("winnable", [])


def test_what_cannot_be_solved_is_refused():
    game = cardnight.new_game("clock")
    with pytest.raises(ValueError, match="Golf is not a solitaire; those are add-to-15, clock"):
        cardnight.solve(cardnight.new_game("golf"))
    with pytest.raises(ValueError, match="not a View"):
        cardnight.solve(game.view(0))
    with pytest.raises(ValueError, match="states are a whole number above 0"):
        cardnight.solve(game, states=0)
