"""What a room's results add up to: leaderboards, head-to-head records and ratings."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce, PlackettLuceRating

from cardnight.tables.rooms.results import PlayedGame, Player

#: What a newcomer's rating reads, and how many of its points make one of the model's.
_FIRST_RATING = 1000
_RATING_SCALE = 20


class Wins(NamedTuple):
    won: int = 0
    played: int = 0


class HeadToHead(NamedTuple):
    """In how many games one person finished ahead of another, level with them, and behind."""

    ahead: int
    level: int
    behind: int


def wins_by_game(games: Sequence[PlayedGame]) -> dict[str, dict[str, Wins]]:
    """For each game, its people by id, with the most wins first."""
    boards: dict[str, dict[str, Wins]] = defaultdict(dict)
    for game in games:
        for person_id, player in _people_in(game).items():
            won, played = boards[game.game].get(person_id, Wins())
            boards[game.game][person_id] = Wins(won + player.has_won, played + 1)
    return {
        game: dict(sorted(board.items(), key=lambda row: (-row[1].won, row[1].played)))
        for game, board in boards.items()
    }


def games_of(person_id: str, games: Sequence[PlayedGame]) -> list[PlayedGame]:
    return [game for game in games if person_id in _people_in(game)]


def wins_of(person_id: str, games: Sequence[PlayedGame]) -> Wins:
    theirs = games_of(person_id, games)
    return Wins(sum(_people_in(game)[person_id].has_won for game in theirs), len(theirs))


def head_to_head(person_id: str, games: Sequence[PlayedGame]) -> dict[str, HeadToHead]:
    """By rival, with the most often met first. A game as partners is not counted."""
    finishes: dict[str, Counter[int]] = defaultdict(Counter)
    for game in games_of(person_id, games):
        people = _people_in(game)
        own = people[person_id]
        for other_id, other in people.items():
            if other.side != own.side:
                finishes[other_id][(own.behind > other.behind) - (own.behind < other.behind)] += 1
    most_met = sorted(finishes.items(), key=lambda row: -row[1].total())
    return {other_id: HeadToHead(count[-1], count[0], count[1]) for other_id, count in most_met}


def ratings(games: Sequence[PlayedGame]) -> dict[str, int]:
    """By person, for those who have played another. Bots and unknown guests are left out of each game."""
    model = PlackettLuce()
    rated: dict[str, PlackettLuceRating] = defaultdict(model.rating)
    for game in sorted(games, key=lambda game: game.moved_at):
        sides: dict[int, dict[str, Player]] = defaultdict(dict)
        for person_id, player in _people_in(game).items():
            sides[player.side][person_id] = player
        if len(sides) > 1:
            teams = [[rated[person_id] for person_id in side] for side in sides.values()]
            ranks = [float(min(player.behind for player in side.values())) for side in sides.values()]
            for side, team in zip(sides.values(), model.rate(teams, ranks), strict=True):
                rated.update(zip(side, team, strict=True))
    return {
        person_id: round(_FIRST_RATING + _RATING_SCALE * (each.mu - model.mu))
        for person_id, each in rated.items()
    }


def _people_in(game: PlayedGame) -> dict[str, Player]:
    """Two who were merged may have played each other. The better finish is then the one that counts."""
    worst_first = sorted(game.players, key=lambda player: -player.behind)
    return {player.person_id: player for player in worst_first if player.person_id is not None}
