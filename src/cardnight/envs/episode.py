"""One game, as a series of seats being asked. Who is asked depends only on what everyone can see."""

from collections.abc import Mapping, Sequence
from typing import Any, SupportsIndex

from cardnight.engine.cards.randomness import stream
from cardnight.engine.errors import IllegalMove, at_least_one
from cardnight.engine.game import dealt
from cardnight.engine.rules.chance import Chance
from cardnight.envs.actions import Decision
from cardnight.envs.observations import Observation, Observer
from cardnight.games.catalogue import find_game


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
        self.max_moves = at_least_one(max_moves, "max_moves is")

    def __reduce__(self) -> tuple[Any, ...]:
        """A verb is known by its identity, so a copy must look the game's verbs up again."""
        return Arena, (self.info.id, self.setup.players, self.setup.options, self.max_moves)


class Episode:
    def __init__(self, arena: Arena, seed: int | None) -> None:
        self._arena = arena
        self.game = dealt(arena.info, arena.setup, Chance(stream("deal", seed)))
        self._random = stream("schedule", seed)
        #: The seats that have yet to be offered the chance that the last move opened.
        self._to_offer: list[int] = []
        #: The seats that have yet to have their go, while several are waited on.
        self._round: list[int] = []
        self.moves = 0
        #: A game that is over as it is dealt still takes one step, in which there is only declining.
        self.is_terminated = False
        self.seat = 0
        self._ask_next()

    @property
    def is_truncated(self) -> bool:
        return not self.is_terminated and self.moves >= self._arena.max_moves

    def observe(self, seat: int) -> Observation:
        is_asked = seat == self.seat and not self.is_terminated
        return self._arena.observer.observe(self.game.view(seat), self.decision if is_asked else None)

    def act(self, action: SupportsIndex) -> None:
        """Raises `IllegalMove`, and changes nothing, for an action that is not open."""
        if self.is_terminated:
            raise IllegalMove("The game is over.")
        self.decision.take(action)
        if not self.decision.is_made:
            return
        if (move := self.decision.move) is not None:
            table = self.game.position
            opens_nothing = table.is_secret(self.seat, move) or move == table.lapse_move()
            self.game.play(move, self.seat)
            self.moves += 1
            if not opens_nothing:
                self._to_offer = self._shuffled(self._eligible(self.seat))
        self.is_terminated = self.game.is_over
        if not self.is_terminated:
            self._ask_next()

    def __getstate__(self) -> dict[str, Any]:
        """A copied move has lost its verb, so the decision is put together again from its picks."""
        return {**vars(self), "decision": [] if self.decision.is_made else self.decision.picked}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self.decision = self._new_decision()
        for pick in state["decision"]:
            self.decision.take(pick)

    def _eligible(self, mover: int) -> list[int]:
        """In a pause, all who might have a move for all that the others know, whether or not they do."""
        table = self.game.position
        if table.is_over:
            return []
        seats = table.chances()
        if table.invites_pause() and mover not in seats:
            seats = tuple(seat for seat in range(table.players) if seat != mover and not table.is_out(seat))
        return [seat for seat in seats if seat not in table.announced_turn()]

    def _ask_next(self) -> None:
        table = self.game.position
        if self._to_offer:
            self.seat = self._to_offer.pop()
        elif not table.is_over:
            waited_on = table.announced_turn()
            self._round = [seat for seat in self._round if seat in waited_on] or self._shuffled(waited_on)
            self.seat = self._round.pop()
        self.decision = self._new_decision()

    def _new_decision(self) -> Decision:
        table = self.game.position
        may_decline = table.is_over or self.seat not in table.turn()
        return Decision(self._arena.observer.actions, table.legal_moves(self.seat), may_decline)

    def _shuffled(self, seats: Sequence[int]) -> list[int]:
        order = list(seats)
        self._random.shuffle(order)
        return order
