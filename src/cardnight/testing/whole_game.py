"""Every check on one game."""

from cardnight.api import new_game
from cardnight.games.catalogue import find_game
from cardnight.rulebook import printed_rules, reference_card, rules_under
from cardnight.testing.battery import bots_finish, run_battery, setups
from cardnight.testing.levels import check_levels
from cardnight.testing.reviews import check_luck, check_review


def check_game(game_id: str, seeds: int = 2) -> None:
    """Play it at several player counts and under each option. Raises `AssertionError` at the first fault."""
    info = find_game(game_id)
    for players, options in setups(info):
        assert rules_under(info, options, players).strip(), "rules.md is empty"
        assert printed_rules(info, options).strip(), "rules.md is empty in print"
        assert reference_card(info, options).strip(), "card.md is empty"
        for seed in range(seeds):
            run_battery(info.id, players, options, seed)
            check_levels(info.id, players, options, seed)
            check_review(info.id, players, options, seed)
            check_luck(info.id, players, options, seed)
            assert bots_finish(new_game(info.id, players, options, seed)), "normal bots do not finish a game"
