"""Writing a bot's `weights.json`, which `cardnight.engine.ai.weights` reads."""

import json
import re
from pathlib import Path

from cardnight.engine.ai.weights import FILE_NAME

GAMES = Path(__file__).parent.parent / "src" / "cardnight" / "games"
_LIST_OF_NUMBERS = re.compile(r"\[[-+\d.e,\s]+\]")


def save_weights(game_id: str, name: str, weights: object, fitted_by: str) -> None:
    """Replace one set of a game's weights. `fitted_by` is the command that gives them again."""
    file = GAMES / game_id.replace("-", "_") / "bot" / FILE_NAME
    sets = json.loads(file.read_bytes()) if file.exists() else {}
    text = json.dumps(sets | {name: {"fitted_by": fitted_by, "weights": weights}}, indent=2)
    file.write_text(_LIST_OF_NUMBERS.sub(lambda found: "".join(found[0].split()), text) + "\n", "utf-8")
