"""A card night's points.

In each game you score up to ten, by the share of your rivals that you finish ahead of; a tie counts half.
So the average is five in every game, whatever its size and its sides.
"""

from collections import defaultdict
from fractions import Fraction
from typing import NamedTuple

from cardnight.tables.evenings.evening import Attendee, Evening
from cardnight.tables.rooms.results import PlayedGame, Player

FULL_POINTS = 10


class Standing(NamedTuple):
    attendee: Attendee
    #: From 1. Those who are level share a place.
    place: int
    points: Fraction
    won: int
    played: int


def points_for(player: Player, game: PlayedGame) -> Fraction:
    rivals = game.rivals_of(player)
    halves = sum(2 * (player.behind < rival.behind) + (player.behind == rival.behind) for rival in rivals)
    return Fraction(FULL_POINTS * halves, 2 * len(rivals)) if rivals else Fraction(0)


def standings(evening: Evening) -> list[Standing]:
    """The leader first. Someone who left without playing is not listed."""
    scores: dict[int | None, list[tuple[Fraction, bool]]] = defaultdict(list)
    for fixture in evening.finished:
        # Two who have since been merged may have played each other, and then their better finish counts.
        seats = sorted(
            zip(fixture.players, fixture.game.players, strict=True), key=lambda seat: -seat[1].behind
        )
        for number, player in dict(seats).items():
            scores[number].append((points_for(player, fixture.game), player.has_won))
    listed = [each for each in evening.attendees if scores[each.number] or each in evening.present]
    points = {each: sum((made for made, _ in scores[each.number]), Fraction(0)) for each in listed}
    return [
        Standing(
            attendee,
            place=1 + sum(other > points[attendee] for other in points.values()),
            points=points[attendee],
            won=sum(has_won for _, has_won in scores[attendee.number]),
            played=len(scores[attendee.number]),
        )
        for attendee in sorted(listed, key=lambda each: -points[each])
    ]


def leaders(evening: Evening) -> list[Attendee]:
    """Once the night is over, its champions."""
    return [each.attendee for each in standings(evening) if each.place == 1 and each.played]
