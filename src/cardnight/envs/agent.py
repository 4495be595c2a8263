"""Seating a trained agent at a real table."""

import threading
from typing import Final, SupportsIndex

from cardnight.engine.game import View
from cardnight.engine.notation.moves import Move
from cardnight.envs.actions import Decision
from cardnight.envs.observations import Observation, Observer


class _Observers(threading.local):
    """An observer writes over its last observation, so threads cannot share one."""

    def __init__(self) -> None:
        self._by_setup: dict[object, Observer] = {}

    def of(self, view: View) -> Observer:
        setup = view.position.setup
        key = view.info.id, setup.players, *setup.options.items()
        if key not in self._by_setup:
            self._by_setup[key] = Observer(view.info.rules(setup))
        return self._by_setup[key]


_OBSERVERS: Final = _Observers()


class Agent:
    """Define `act`, and this is a bot: it is shown just what the environments would show it."""

    def act(self, observation: Observation) -> SupportsIndex:
        raise NotImplementedError

    def choose(self, view: View) -> Move | None:
        if not view.legal_moves:
            return None
        observer = _OBSERVERS.of(view)
        decision = Decision(observer.actions, view.legal_moves, view.viewer not in view.position.turn())
        while not decision.is_made:
            decision.take(self.act(observer.observe(view, decision)))
        return decision.move
