"""The battery: one seeded game, with everything that must always hold checked as it goes."""

import json
import pickle
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice

import msgspec

from cardnight.api import bot, from_record, new_game
from cardnight.bots.matches import play_on
from cardnight.engine.cards.cards import card_set
from cardnight.engine.cards.randomness import Random, stream
from cardnight.engine.errors import IllegalMove
from cardnight.engine.game import Game, View
from cardnight.engine.info import GameInfo
from cardnight.engine.journal.events import Said
from cardnight.engine.knowledge.positions import position_to_dict
from cardnight.engine.notation.moves import Move
from cardnight.engine.notation.parsing import parse
from cardnight.engine.rules.options import Value
from cardnight.engine.rules.rules import Rules
from cardnight.engine.scene.layout import Lens
from cardnight.engine.scene.scene import Scene, things_in
from cardnight.engine.words.phrases import Voice
from cardnight.gestures import offer_for
from cardnight.testing.secrecy import (
    check_events_name_only_what_all_saw,
    check_nothing_false_is_known,
    check_samples,
    check_true_deal_fits,
    check_unseen_cards_change_nothing,
    position_of,
)

_LEFTOVER_MARKUP = re.compile(r"<[\dTJQKA][^>]{0,20}>|\[\w*\|?\w+\]|\{\w*\}|\?\?")
_STILLS_TO_A_CLOSE_LOOK = 8


def setups(info: GameInfo) -> Iterator[tuple[int, dict[str, Value]]]:
    """The fewest, the most and a middling number of players; then each option, and each preset."""
    counts = list(dict.fromkeys([info.players[0], info.players[len(info.players) // 2], info.players[-1]]))
    for players in counts:
        yield players, {}
    choices = [(option.name, choice) for option in info.options for choice in _ends(option.choices[1:])]
    for at, (name, choice) in enumerate(choices):
        allowed = info.players_with({name: choice})
        yield allowed[at % len(allowed)], {name: choice}
    for options in info.presets.values():
        yield info.players_with(options)[-1], dict(options)


def _ends(choices: tuple[Value, ...]) -> list[Value]:
    """Of a run of numbers, only the smallest and the largest."""
    numbers = sorted(choice for choice in choices if type(choice) is int)
    return [choice for choice in choices if choice not in numbers[1:-1]]


class _Wayward:
    """Mostly sensible, so that games get somewhere, and sometimes not, so that odd corners are reached."""

    def __init__(self, seed: int) -> None:
        self._random = stream("wayward", seed)
        self._bots = [bot(level, seed) for level in ("normal", "normal", "random")]

    def choose(self, view: View) -> Move | None:
        return self._random.choice(self._bots).choose(view)


def run_battery(
    game_id: str,
    players: int,
    options: Mapping[str, Value],
    seed: int,
    moves: int = 300,
    close_looks: int = 10,
) -> None:
    """Raise `AssertionError` at the first thing that does not hold."""
    game = new_game(game_id, players, options, seed)
    random = stream("battery", seed)
    twin = game.filmed()
    unwatched = game.position.unwatched()
    unwatched.chance = game.position.chance.copy()
    _look_closely(game, random)
    for seat, move in islice(play_on(game, [_Wayward(seed)] * players, seed), moves):
        differs = f"a clone plays '{move}' differently: is a fact missing from PUBLIC?"
        assert twin.position.why_not(seat, move) is None, differs
        twin.play(move.text, seat)
        assert position_of(twin) == position_of(game), differs
        for still in twin.stills():
            _check_still(still, random)
        twin = game.filmed()
        unwatched.apply(seat, move)
        _check_same_unwatched(game.position, unwatched)
        _check_position(game)
        check_true_deal_fits(game, game.view(random.below(players)))
        if game.is_over or random.below(moves) < close_looks:
            _look_closely(game, random)
    _check_record(game)


def _check_same_unwatched(real: Rules, playout: Rules) -> None:
    """A search trusts that a playout, which keeps no trail, is the game that people would have played."""
    facts = real.all_facts()
    assert position_to_dict(playout, facts) == position_to_dict(real, facts), (
        "a playout has other facts or results"
    )
    declared = [event for event in real.events() if not isinstance(event, Said)]
    assert [event for event in playout.events() if not isinstance(event, Said)] == declared, (
        "a playout has other events"
    )


def _look_closely(game: Game, random: Random) -> None:
    mover = random.choice(list(game.turn or range(game.players)))
    for seat in dict.fromkeys([mover, random.below(game.players), None]):
        view = game.view(seat)
        check_true_deal_fits(game, view)
        check_samples(view, random.below(1000))
        _check_scene(view)
        if seat is not None:
            _check_listed_moves(game, seat, random)
            _check_other_moves(game, seat, random)
    check_unseen_cards_change_nothing(game, random.choice([*range(game.players), None]), random)
    check_events_name_only_what_all_saw(game)
    _check_public_scene(game, random)
    _check_clone(game)


def _check_position(game: Game) -> None:
    table = game.position
    assert Counter(card for zone in table.zones for card in zone.cards) == Counter(table.deck), (
        "cards are lost"
    )
    assert all(zone.bits == card_set(zone.cards) for zone in table.zones), "a zone was changed by hand"
    assert list(game.turn) == sorted(game.turn), "the turn is not in ascending order"
    assert bool(game.turn) != game.is_over, "a game waits on someone exactly until it is over"
    assert not game.is_over or table.result is not None, "a game that is over says what decided it"
    able = {seat for seat in range(game.players) if game.legal_moves(seat)}
    assert able >= set(game.turn), "a seat that is waited on has no move"
    assert game.is_over or able - set(game.turn) == set(table.chances()), "chances() is not who else can move"


def _check_listed_moves(game: Game, seat: int, random: Random) -> None:
    moves = game.legal_moves(seat)
    view = game.view(seat)
    assert view.legal_moves == moves, "a seat's moves depend on what it cannot know"
    assert len(set(moves)) == len(moves), "a move is listed twice"
    random.shuffle(moves)
    for move in moves[:6]:
        assert move in parse(str(move), game.position.VERBS).exact, f"'{move}' does not parse back"
        after = game.clone()
        after.play(move, seat)
        _check_position(after)
        if move.verb not in game.info.pace.unbroken:
            offer = offer_for(view, [move])
            assert offer is not None, f"no gesture at the table makes '{move}'"
            if len(offer.picks) > 1:
                _check_offers(view.scene(picked=offer.picks))


def _check_other_moves(game: Game, seat: int, random: Random) -> None:
    before, listed = (position_of(game), game.record()), game.legal_moves(seat)
    for _ in range(25):
        move = any_move(game, seat, random)
        why_not = game.position.why_not(seat, move)
        assert game.view(seat).position.why_not(seat, move) == why_not, f"refusing '{move}' tells a secret"
        if why_not is None:
            is_large = len(move.cards) > 1 or len(move.numbers) > 1
            assert move in listed or is_large, f"'{move}' is accepted but not listed"
            continue
        try:
            game.play(move, seat)
        except IllegalMove as refusal:
            check_sentence(str(refusal))
        else:
            raise AssertionError(f"'{move}' is played although it is refused")
    assert (position_of(game), game.record()) == before, "a refusal changed the game"


def any_move(game: Game, seat: int, random: Random) -> Move:
    """Well formed, and mostly of cards that the seat can see, but otherwise at random."""
    table = game.position
    in_sight = [card for zone in table.zones if zone.is_visible_to(seat) for card in zone.cards]
    verb = random.choice(list(table.VERBS))
    cards, numbers = [], []
    for part in verb.parts:
        for _ in range(1 + random.below(4) if part.repeats else 1):
            if part.takes_cards:
                cards.append(random.choice(in_sight if in_sight and random.below(8) else list(table.deck)))
            else:
                numbers.append(random.choice(list(part.values)))
    return verb.of(cards, numbers)


def check_sentence(text: str) -> None:
    assert text.endswith((".", "!", "?")), f"'{text}' is not a sentence"
    assert not _LEFTOVER_MARKUP.search(text), f"'{text}' has markup left in it"


def _check_scene(view: View) -> None:
    scene = view.scene()
    msgspec.json.encode(scene)
    assert str(view)
    for sentence in (scene.prompt, *scene.log):
        check_sentence(sentence)
    ids = [thing.id for thing in things_in(scene) if thing.id]
    assert len(set(ids)) == len(ids), "two things in a scene share an id"
    _check_offers(scene)


def _check_public_scene(game: Game, random: Random, is_still: bool = False) -> None:
    helps = frozenset(aid.name for aid in game.info.helps if random.below(2))
    alike = Lens(Voice(), helps, sees_moments=is_still or bool(random.below(2)))
    public = game.public_scene(alike, is_still)
    for seat in (*range(game.players), None):
        view, lens = game.view(seat), alike._replace(voice=Voice(you=seat))
        draw = view.still if is_still else view.scene
        assert draw(lens, public=public) == draw(lens), (
            "a part of the table differs by viewer, but asks for neither `me` nor `is_me`"
        )


def _check_offers(scene: Scene) -> None:
    ids = [thing.id for thing in things_in(scene) if thing.id]
    for offer in scene.offers:
        assert offer.button or offer.target, f"there is no way to choose '{offer.label}'"
    for offer in scene.offers:
        assert offer.button or offer.refusal or offer.target in ids, f"'{offer.label}' aims at nothing"


def _check_still(still: Game, random: Random) -> None:
    """It is a position in mid-move, so it has no moves or samples, and `misfit` does not apply."""
    if not random.below(_STILLS_TO_A_CLOSE_LOOK):
        _check_public_scene(still, random, is_still=True)
    for seat in (random.below(still.players), None):
        view = still.view(seat)
        check_nothing_false_is_known(still, view)
        drawn = view.still(Lens(Voice(you=seat), sees_moments=True))
        msgspec.json.encode(drawn)
        assert not _LEFTOVER_MARKUP.search(drawn.caption), f"'{drawn.caption}' has markup left in it"
        ids = [thing.id for thing in things_in(drawn) if thing.id]
        assert len(set(ids)) == len(ids), "two things in a still share an id"


def _check_clone(game: Game) -> None:
    before = position_of(game), game.record(), game.view(0).to_dict()
    for twin in (game.clone(), pickle.loads(pickle.dumps(game))):
        assert (position_of(twin), twin.record(), twin.view(0).to_dict()) == before, "a copy differs"
        list(islice(play_on(twin, [bot("random", 0)] * game.players, 0), 5))
    assert (position_of(game), game.record(), game.view(0).to_dict()) == before, (
        "playing a copy changed the game"
    )


def _check_record(game: Game) -> None:
    replayed = from_record(json.loads(json.dumps(game.record())))
    assert position_of(replayed) == position_of(game), "a record replays to another position"
    assert replayed.record() == game.record(), "a replayed record differs"
    for seat in (None, *range(game.players)):
        assert replayed.view(seat) == game.view(seat), "a view depends on when it was asked for"


def bots_finish(game: Game, most_moves: int = 40_000) -> bool:
    """Whether `normal` bots in every seat bring the game to an end."""
    bots = [bot("normal", seat) for seat in range(game.players)]
    for _ in islice(play_on(game, bots, seed=1), most_moves):
        pass
    return game.is_over
