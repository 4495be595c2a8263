"""The games that suit a card night's company, the vote among them, and dealing the one that is chosen."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection

from cardnight.engine.cards.randomness import Random
from cardnight.engine.info import GameInfo
from cardnight.engine.rules.options import Value
from cardnight.games.catalogue import all_games
from cardnight.rule_sets import why_unplayable
from cardnight.tables.errors import BadRequest, Refusal
from cardnight.tables.evenings import company, mixing, storage
from cardnight.tables.evenings.evening import Attendee, Evening
from cardnight.tables.play import seating
from cardnight.tables.play.state import Seat, Seats, TableState
from cardnight.tables.rooms import saved_rules
from cardnight.tables.store.saving import add_table
from cardnight.tables.tokens import hashed, new_secret

Options = Mapping[str, Value]


class Choice(NamedTuple):
    info: GameInfo
    #: How many would sit at each table.
    tables: list[int]
    fits_the_time: bool
    voters: list[Attendee]


def choices(evening: Evening) -> list[Choice]:
    """The games that those who are playing can all be seated at, with no bots."""
    left, offered = evening.minutes_left, []
    shares_a_device = len({each.holder_id for each in evening.playing}) < len(evening.playing)
    for info in all_games():
        sizes = mixing.table_sizes(evening, info.most_players)
        if sizes and min(sizes) >= max(info.players[0], 2) and not (info.pace.is_race and shares_a_device):
            voters = [each for each in evening.playing if each.vote == info.id]
            offered.append(Choice(info, sizes, left is None or info.about.minutes <= left, voters))
    return offered


def vote(by_id: str, game: str, of_round: int, evening: Evening) -> Evening:
    """Each device has one vote. A late one, for a round that has been dealt, does nothing."""
    evening.attendee(by_id)
    evening.check_not_over()
    if of_round != evening.round:
        return evening
    voters = [each for each in evening.at_device_of(by_id) if each in evening.playing]
    if not voters:
        raise Refusal("Only those who are playing the next game have a vote.")
    _check_suits(game, evening)
    for voter in voters:
        evening = evening.with_attendee(voter.number, vote=game if voter is voters[0] else "")
    return evening


def yet_to_vote(evening: Evening) -> list[Attendee]:
    """One person for each device. Anyone who is away is waited for, so no vote deals them in unawares."""
    have_voted = {voter.holder_id for choice in choices(evening) for voter in choice.voters}
    waited_for = [each for each in evening.playing if each.holder_id not in have_voted]
    return list({each.holder_id: each for each in reversed(waited_for)}.values())[::-1]


def leading(evening: Evening) -> list[GameInfo]:
    """The games with the most votes so far."""
    offered = [choice for choice in choices(evening) if choice.voters]
    most = max([len(choice.voters) for choice in offered], default=0)
    return [choice.info for choice in offered if len(choice.voters) == most]


def voted_for(evening: Evening, random: Random) -> GameInfo | None:
    """The game with the most votes, once all are in. A tie is settled by lot."""
    games = leading(evening)
    if not games or evening.in_play or evening.is_over or yet_to_vote(evening):
        return None
    return random.choice(games)


def usual_options(evening: Evening, info: GameInfo, connection: Connection) -> Options:
    """The rules by which the game was last played tonight, or else in the room."""
    for fixture in reversed(evening.fixtures):
        if fixture.game.game == info.id:
            return info.chosen_options(fixture.game.setup["options"])
    return (
        saved_rules.usual_options(evening.room_id, info, connection)
        if evening.room_id
        else info.chosen_options(None)
    )


def deal(
    info: GameInfo,
    options: Options | None,
    of_round: int,
    random: Random,
    connection: Connection,
    evening: Evening,
) -> Evening:
    """Stores the next round's tables. Asked twice to follow one round, it deals once."""
    evening.check_not_over()
    if of_round != evening.round:
        return evening
    if evening.in_play:
        raise Refusal("A game is still being played. Wait for it, or choose not to count it.")
    _check_suits(info.id, evening)
    options = usual_options(evening, info, connection) if options is None else options
    games = []
    for people in mixing.mixed(evening, info.most_players, random):
        state = _table_for(people, info, _fitted(options, info, len(people)), evening)
        add_table(state, connection)
        players: list[int | None] = [each.number for each in people]
        games.append((storage.played_game(state.id, connection), players))
    return company.with_games(games, evening)


def _check_suits(game: str, evening: Evening) -> None:
    if game not in [choice.info.id for choice in choices(evening)]:
        raise Refusal("That game does not suit those who are playing now; choose another.")


def _fitted(options: Options, info: GameInfo, players: int) -> Options:
    """The rules, with whatever option it takes to seat so many."""
    ways = [
        options,
        *[
            {**options, each.name: choice}
            for each in info.options
            if each.players
            for choice in each.captions
        ],
    ]
    seating_them = [way for way in ways if players in info.players_with(way)]
    for way in seating_them:
        if why_unplayable(info, way, players) is None:
            return way
    if seating_them and (why := why_unplayable(info, seating_them[0], players)):
        raise BadRequest(why)
    raise BadRequest("By these rules {game:words} cannot seat {count}.", game=info.name, count=players)


def _table_for(people: list[Attendee], info: GameInfo, options: Options, evening: Evening) -> TableState:
    state = seating.new_table(new_secret(), info.id, len(people), options, settings=evening.settings)
    tokens = {each.holder_id: hashed(new_secret()) for each in people}
    seats = Seats(
        Seat(each.name, each.picture, None, each.person_id, each.holder_id, tokens[each.holder_id])
        for each in people
    )
    host_seat = people.index(evening.host) if evening.host in people else 0
    return seating.dealt_if_full(replace(state, seats=seats, host_seat=host_seat, room_id=evening.room_id))
