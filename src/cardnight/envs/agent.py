"""Seating a trained agent at a real table."""

from typing import SupportsIndex

from cardnight.engine.game import View
from cardnight.engine.notation.moves import Move
from cardnight.envs.actions import Decision
from cardnight.envs.observations import Observation, Observer

_OBSERVERS: dict[object, Observer] = {}


class Agent:
    """Define `act`, and this is a bot: it is shown just what the environments would show it."""

    def act(self, observation: Observation) -> SupportsIndex:
        raise NotImplementedError

    def choose(self, view: View) -> Move | None:
        if not view.legal_moves:
            return None
        setup = view.position.setup
        key = view.info.id, setup.players, *setup.options.items()
        if key not in _OBSERVERS:
            _OBSERVERS[key] = Observer(view.info.rules(setup))
        observer = _OBSERVERS[key]
        decision = Decision(observer.actions, view.legal_moves, view.viewer not in view.position.turn())
        while not decision.is_made:
            decision.take(self.act(observer.observe(view, decision)))
        return decision.move
