"""Other people's bots, by import path. That runs their code, so the server never comes here."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from traceback import extract_tb
from types import ModuleType

from cardnight.bots.budget import Budget
from cardnight.bots.levels import Bot, bot_at, level_named
from cardnight.engine.errors import listing, quoted


def is_import_path(name: str) -> bool:
    return ":" in name or "." in name


def bot_named(name: str) -> str:
    """A level as it is spelt, or an import path that is still good after a change of folder."""
    if not is_import_path(name):
        return level_named(name)
    place, colon, kind = name.strip().rpartition(":")
    return f"{Path(place).expanduser().resolve()}{colon}{kind}" if place.endswith(".py") else name.strip()


def any_bot(name: str, seed: object, budget: Budget | None = None) -> Bot:
    """A level or an import path. The seed and the budget are only for a level."""
    return imported_bot(name) if is_import_path(name) else bot_at(name, seed, budget)


def imported_bot(path: str) -> Bot:
    """From `package.module:Class`, `package.module.Class` or `folder/file.py:Class`."""
    place, _, name = path.strip().rpartition(":" if ":" in path else ".")
    if not place or name == "py" or not name.isidentifier():
        raise ValueError(f"Name a bot as module:Class or file.py:Class, not {quoted(path)}.")
    module = _module(place)
    if not hasattr(module, name):
        bots = [
            known
            for known, thing in vars(module).items()
            if isinstance(thing, type) and hasattr(thing, "choose")
        ]
        raise ValueError(f"{place} has no class {quoted(name)}; it has {listing(bots, 'and') or 'no bot'}.")
    try:
        made: Bot = getattr(module, name)()
    except Exception as error:
        raise ValueError(f"{name}() could not be made: {described(error)}") from error
    if not callable(getattr(made, "choose", None)):
        raise ValueError(f"{name} has no method choose(view), so it cannot play.")
    return made


def _module(place: str) -> ModuleType:
    if place.endswith(".py") and not Path(place).expanduser().is_file():
        raise ValueError(f"There is no file {place}.")
    try:
        if place.endswith(".py"):
            return _from_file(Path(place).expanduser().resolve())
        with _also_looking_in(Path.cwd()):
            return import_module(place)
    except Exception as error:
        raise ValueError(f"{place} could not be imported: {described(error)}") from error


def _from_file(file: Path) -> ModuleType:
    name = f"cardnight_bot_in_{file}"
    if name not in sys.modules:
        spec = spec_from_file_location(name, file)
        assert spec is not None
        assert spec.loader is not None
        sys.modules[name] = module_from_spec(spec)
        try:
            with _also_looking_in(file.parent):
                spec.loader.exec_module(sys.modules[name])
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]


@contextmanager
def _also_looking_in(folder: Path) -> Iterator[None]:
    """An installed command, unlike `python`, does not look in the current folder."""
    sys.path.append(str(folder))
    try:
        yield
    finally:
        sys.path.remove(str(folder))


def described(error: BaseException) -> str:
    """With the line that raised it, if that is in the bot's own code."""
    ours = str(Path(__file__).parent.parent)
    frames = [
        frame for frame in extract_tb(error.__traceback__) if not frame.filename.startswith((ours, "<"))
    ]
    frames = [
        frame for frame in frames if Path(frame.filename).is_file() and "importlib" not in frame.filename
    ]
    place = f" ({Path(frames[-1].filename).name}, line {frames[-1].lineno})" if frames else ""
    return f"{type(error).__name__}: {str(error).rstrip('.')}{place}."
