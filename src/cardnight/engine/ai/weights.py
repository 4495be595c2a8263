"""The numbers that were fitted for a bot. They are data, in a `weights.json` that says what fitted them."""

import json
from importlib.resources import files
from typing import Any, Final

FILE_NAME: Final = "weights.json"


def weights_beside(module: str, name: str) -> Any:
    """One set of weights, from the file in this module's folder: `weights_beside(__name__, "discards")`."""
    file = files(module.rpartition(".")[0]) / FILE_NAME
    return json.loads(file.read_bytes())[name]["weights"]
