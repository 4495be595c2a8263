"""The browsers that read one table alike. What is public in a move is laid out once for them all."""

from weakref import WeakSet, WeakValueDictionary

from cardnight.engine.game import Game
from cardnight.engine.rules.rules import Rules
from cardnight.engine.scene.layout import Lens
from cardnight.engine.scene.public import PublicScene
from cardnight.tables.play.state import TableState

#: For two, the public scene would cost more to lay out than it saved.
_FEWEST_WHO_GAIN = 3
_AUDIENCES: WeakValueDictionary[object, "Audience"] = WeakValueDictionary()


class Audience:
    def __init__(self) -> None:
        self.places: WeakSet[Place] = WeakSet()
        #: The table's game when it was last looked at, and what is public in it and in its stills.
        self._game: Game | None = None
        self._scenes: dict[Rules, PublicScene] = {}

    def public(self, game: Game, lens: Lens, still: Game | None) -> PublicScene:
        if game is not self._game:
            self._game, self._scenes = game, {}
        shown = still or game
        scene = self._scenes.get(shown.position)
        if scene is None:
            scene = self._scenes[shown.position] = shown.public_scene(lens, is_still=still is not None)
        return scene


class Place:
    """One browser's place in an audience, which it has for as long as it keeps this."""

    def __init__(self, table_id: str, lens: Lens) -> None:
        self.lens = lens
        alike = (table_id, tuple(lens.voice.names), lens.voice.language, lens.helps, lens.sees_moments)
        self._audience = _AUDIENCES.setdefault(alike, Audience())
        self._audience.places.add(self)

    def public(self, state: TableState, game: Game, still: Game | None = None) -> PublicScene | None:
        """What is public in the game, or in one of its stills, if enough others are shown that game."""
        is_shared = game is state.game and len(self._audience.places) >= _FEWEST_WHO_GAIN
        return self._audience.public(game, self.lens, still) if is_shared else None
