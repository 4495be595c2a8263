"""All that one seat may know. A view holds no reference to the game that it came from."""

from collections.abc import Mapping, Sequence
from operator import index
from typing import TYPE_CHECKING, Any, Final, final

from cardnight.engine.cards.randomness import stream
from cardnight.engine.info import GameInfo
from cardnight.engine.journal.chain import chain_of
from cardnight.engine.journal.trail import SPECTATOR
from cardnight.engine.knowledge.knowledge import Knowledge
from cardnight.engine.knowledge.positions import (
    knowledge_from_dict,
    knowledge_to_dict,
    load_position,
    position_to_dict,
)
from cardnight.engine.knowledge.sampling import Sampler
from cardnight.engine.notation.moves import Move
from cardnight.engine.recording import setup_from_dict, setup_to_dict
from cardnight.engine.rules.chance import Chance
from cardnight.engine.rules.rules import Rules
from cardnight.engine.scene.drawing import drawn
from cardnight.engine.scene.layout import Lens
from cardnight.engine.scene.scene import Scene
from cardnight.engine.words.phrases import Voice

if TYPE_CHECKING:
    from cardnight.engine.game import Game

VIEW_FORMAT: Final = 1
NOT_A_VIEW: Final = "This is not a view as View.to_dict() writes one."


@final
class View:
    def __init__(self, info: GameInfo, table: Rules, viewer: int, knowledge: Knowledge, version: int) -> None:
        self.info = info
        #: The position as the viewer knows it: the public facts, and `HIDDEN` for each unknown card.
        self.position = table
        self.viewer = viewer
        self.knowledge = knowledge
        #: How many moves the viewer has seen.
        self.version = version

    @property
    def seat(self) -> int | None:
        """None in a spectator's view."""
        return None if self.viewer == SPECTATOR else self.viewer

    @property
    def legal_moves(self) -> list[Move]:
        return [] if self.viewer == SPECTATOR else self.position.legal_moves(self.viewer)

    @property
    def turn(self) -> tuple[int, ...]:
        return () if self.position.is_over else self.position.announced_turn()

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(self.position.scores)

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(self.position.winners)

    @property
    def is_over(self) -> bool:
        return self.position.is_over

    def sample(self, seed: object = None) -> "Game":
        """A whole game, with the unknown cards dealt out so as to give this same view."""
        from cardnight.engine.game import resumed  # games make views, and views make games

        random = stream("sample", seed)
        table = self.sampler().deal(random)
        table.journal.is_open = True
        table.journal.log = self.position.journal.log.copy()
        game = resumed(self.info, table, Chance(random), self.version)
        journal, known = table.journal, self.knowledge
        game.knowledge[self.viewer] = Knowledge(
            known.slots, known.unplaced, journal.page, journal.events.length
        )
        return game

    def sampler(self) -> Sampler:
        """For a search, which wants many positions and no journal."""
        return Sampler(self.position, self.viewer, self.knowledge)

    def scene(self, lens: Lens | None = None, picked: Sequence[str] = ()) -> Scene:
        """What the viewer can see now, and what it can do with the things that it has picked."""
        return self.info.layout(self.position, self.viewer, lens or Lens(Voice(you=self.seat))).scene(picked)

    def to_dict(self) -> dict[str, Any]:
        return {
            "format": VIEW_FORMAT,
            **setup_to_dict(self.info, self.position.setup),
            "seat": self.seat,
            "version": self.version,
            "turn": list(self.turn),
            "legal_moves": [move.text for move in self.legal_moves],
            **position_to_dict(self.position, self.position.public_facts()),
            "could_be": knowledge_to_dict(self.position, self.knowledge),
            "log": self.position.journal.recent_lines(),
        }

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self.to_dict() == other.to_dict()

    def __hash__(self) -> int:
        return hash((self.info.id, self.viewer, self.version))

    def __str__(self) -> str:
        return drawn(self.scene())

    def __repr__(self) -> str:
        return f"<View of {self.info.id} for {'a spectator' if self.seat is None else f'seat {self.seat}'}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return load_view, (self.info, self.to_dict())


def view_of(info: GameInfo, real: Rules, viewer: int, knowledge: Knowledge, version: int) -> View:
    table = real.without_cards(real.public_facts())
    for zone in table.zones:
        zone.fill([slot.card for slot in knowledge.slots[zone.index]])
    table.journal.log = real.journal.log.copy()
    return View(info, table, viewer, knowledge, version)


def checked_view(data: object) -> dict[str, Any]:
    """The data, if it claims to be a view in a format that this version reads."""
    if not isinstance(data, Mapping) or not isinstance(data.get("format"), int) or "game" not in data:
        raise ValueError(NOT_A_VIEW)
    if data["format"] > VIEW_FORMAT:
        raise ValueError(f"This view (format {data['format']}) is from a newer version of Card Night.")
    return dict(data)


def load_view(info: GameInfo, data: dict[str, Any]) -> View:
    table = info.rules(setup_from_dict(info, data))
    load_position(table, table.public_facts(), data)
    table.journal.log = chain_of([("{0}", 0, line, None) for line in data["log"]])
    viewer = SPECTATOR if data["seat"] is None else range(table.players).index(data["seat"])
    return View(info, table, viewer, knowledge_from_dict(table, data["could_be"]), index(data["version"]))
