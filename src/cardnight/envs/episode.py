"""One game, as a series of seats being asked. Who is asked depends only on what everyone can see."""

from collections.abc import Mapping
from typing import Any, SupportsIndex, final

from cardnight.engine.cards.randomness import Random, stream
from cardnight.engine.errors import IllegalMove, at_least_one
from cardnight.engine.game import Game, dealt
from cardnight.engine.notation.moves import Move
from cardnight.engine.rules.chance import Chance
from cardnight.envs.actions import Actions, Decision
from cardnight.envs.observations import Observation, Observer
from cardnight.games.catalogue import find_game


@final
class Arena:
    """What stays the same from one episode to the next."""

    def __init__(
        self,
        game_id: str,
        players: int | None,
        options: Mapping[str, object] | None,
        max_moves: SupportsIndex,
    ) -> None:
        self.info = find_game(game_id)
        self.setup = self.info.setup(players, options, None)
        self.observer = Observer(self.info.rules(self.setup))
        self.actions: Actions = self.observer.actions
        self.max_moves = at_least_one(max_moves, "max_moves is")

    def __reduce__(self) -> tuple[Any, ...]:
        """A verb is known by its identity, so a copy must look the game's verbs up again."""
        return Arena, (self.info.id, self.setup.players, self.setup.options, self.max_moves)

    def deal(self, seed: object) -> "Episode":
        episode = Episode(
            self, dealt(self.info, self.setup, Chance(stream("deal", seed))), stream("schedule", seed)
        )
        episode.ask_next()
        return episode


@final
class Episode:
    """Make one with `Arena.deal`."""

    def __init__(self, arena: Arena, game: Game, random: Random) -> None:
        self._arena = arena
        self.game = game
        self._random = random
        #: The seats that have yet to be offered the chance that the last move opened.
        self._to_offer: list[int] = []
        #: The seats that have yet to have their go, while several are waited on.
        self._round: list[int] = []
        self.moves = 0
        #: A game that is over as it is dealt still takes one step, in which there is only declining.
        self.is_terminated = False
        self.seat = 0
        self.decision = Decision(arena.actions, [], False)

    @property
    def is_truncated(self) -> bool:
        return not self.is_terminated and self.moves >= self._arena.max_moves

    def observe(self, seat: int) -> Observation:
        is_asked = seat == self.seat and not self.is_terminated
        return self._arena.observer.observe(self.game.view(seat), self.decision if is_asked else None)

    def act(self, action: SupportsIndex, seat: int) -> None:
        """Raises `IllegalMove`, and changes nothing, for an action that is not open."""
        if self.is_terminated or seat != self.seat:
            raise IllegalMove("This seat is not being asked.")
        self.decision.take(action)
        if self.decision.is_made:
            self.answer(self.decision.move)

    def answer(self, move: Move | None) -> None:
        """The whole move of the seat that is being asked, or None if it lets its chance go."""
        if move is not None:
            table = self.game.position
            lapse = table.lapse_move()
            opens_nothing = table.is_secret(self.seat, move) or (lapse is not None and move == lapse)
            self.game.play(move, self.seat)
            self.moves += 1
            if not opens_nothing:
                self._to_offer = self._shuffled(self._eligible(self.seat))
        self.is_terminated = self.game.is_over
        if not self.is_terminated:
            self.ask_next()

    def ask_next(self) -> None:
        table = self.game.position
        if self._to_offer:
            self.seat = self._to_offer.pop()
        elif not table.is_over:
            waited_on = table.announced_turn()
            self._round = [seat for seat in self._round if seat in waited_on] or self._shuffled(
                list(waited_on)
            )
            self.seat = self._round.pop()
        self.decision = self._new_decision()

    def ask_once(self, seat: int) -> None:
        """Give one step to a seat whose turn never came. As a rule it can only decline."""
        self.seat, self.is_terminated = seat, False
        self.decision = self._new_decision()

    def __reduce__(self) -> tuple[Any, ...]:
        """A copied move has lost its verb, so the decision is put together again from its picks."""
        picked = [] if self.decision.is_made else self.decision.picked
        progress = self._to_offer, self._round, self.moves, self.is_terminated, self.seat
        return _restore, (self._arena, self.game, self._random, progress, picked)

    def _eligible(self, mover: int) -> list[int]:
        """In a pause, all who might have a move for all that the others know, whether or not they do."""
        table = self.game.position
        if table.is_over:
            return []
        seats = table.chances()
        if table.invites_pause() and mover not in seats:
            seats = tuple(seat for seat in range(table.players) if seat != mover and not table.is_out(seat))
        return [seat for seat in seats if seat not in table.announced_turn()]

    def _new_decision(self) -> Decision:
        table = self.game.position
        may_decline = table.is_over or self.seat not in table.turn()
        return Decision(self._arena.actions, table.legal_moves(self.seat), may_decline)

    def _shuffled(self, seats: list[int]) -> list[int]:
        self._random.shuffle(seats)
        return seats


def _restore(arena: Arena, game: Game, random: Random, progress: Any, picked: list[int]) -> Episode:
    episode = Episode(arena, game, random)
    episode._to_offer, episode._round, episode.moves, episode.is_terminated, episode.seat = progress
    episode.decision = episode._new_decision()
    for pick in picked:
        episode.decision.take(pick)
    return episode
