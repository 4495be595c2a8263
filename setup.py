"""Compiles the engine, the games, the searches and the environments with mypyc, where that can be done.

An editable install is never compiled, because a stale extension module would hide edits.
Set CARDNIGHT_COMPILE to `no` to skip compiling, or to `yes` to make its failure an error.
"""

import os
import shutil
import sys
import sysconfig
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

PACKAGE = Path("src/cardnight")
WISH = os.environ.get("CARDNIGHT_COMPILE", "").lower()
#: The folders of the games to compile, for a quick build while working on a few.
ONLY = os.environ.get("CARDNIGHT_COMPILE_GAMES", "").split()
#: Compiling these would only make installing slower.
NEVER_HURRIED = {"__init__.py", "pad.py", "coach.py", "feats.py", "options.py"}
#: Scenes and events are msgspec's structs, which are native already.
STRUCTS = {"scene.py", "events.py"}
SEARCHES = ("bots/budget.py", "bots/search.py", "bots/matches.py")
FOR_EVERY_MOVE = ("web/live/patches.py",)
#: None of these may import NumPy, which is not there when the package is built.
FOR_EVERY_STEP = ("envs/actions.py", "envs/cells.py", "envs/episode.py", "envs/odds.py", "envs/sheet.py")
#: These let a shared library's functions be inlined into one another, and call Python's with no detour.
LINUX_FLAGS = ("-fno-semantic-interposition", "-fno-plt")


def groups() -> list[tuple[list[str], str]]:
    """One shared library for the engine and one for each game, so that they build side by side."""
    engine = [
        path for path in (PACKAGE / "engine").rglob("*.py") if path.name not in {"__init__.py", *STRUCTS}
    ]
    found = {"engine": engine, "bots": [PACKAGE / name for name in SEARCHES]}
    found["server"] = [PACKAGE / name for name in FOR_EVERY_MOVE]
    found["envs"] = [PACKAGE / name for name in FOR_EVERY_STEP]
    for folder in PACKAGE.glob("games/*/rules.py"):
        if not ONLY or folder.parent.name in ONLY:
            paths = folder.parent.rglob("*.py")
            found[folder.parent.name] = [path for path in paths if path.name not in NEVER_HURRIED | STRUCTS]
    return [(sorted(map(str, paths)), f"cardnight._{name}") for name, paths in sorted(found.items())]


def has_compiler() -> bool:
    """Where Python does not name its compiler, as on Windows, only trying will tell."""
    command = os.environ.get("CC") or sysconfig.get_config_var("CC")
    return not command or shutil.which(command.split()[0]) is not None


def extensions() -> list[Extension]:
    is_building = bool({"bdist_wheel", "build_ext"} & set(sys.argv))
    if not is_building or WISH == "no" or (WISH != "yes" and not has_compiler()):
        return []
    from mypyc.build import mypycify

    libraries = groups()
    sources = [path for paths, _ in libraries for path in paths]
    checks = ["--follow-imports=silent", "--ignore-missing-imports", "--config-file="]
    built: list[Extension] = mypycify([*checks, *sources], opt_level="3", debug_level="0", separate=libraries)
    if sys.platform == "linux":
        for extension in built:
            extension.extra_compile_args = [*extension.extra_compile_args, *LINUX_FLAGS]
    return built


class BuildAllOrNone(build_ext):
    """Compiled modules call one another directly, so they cannot be mixed with plain ones."""

    def finalize_options(self) -> None:
        super().finalize_options()
        self.parallel = self.parallel or os.cpu_count()

    def run(self) -> None:
        try:
            super().run()
        except (BaseError, CCompilerError) as error:
            if WISH == "yes":
                raise
            print(f"Card Night could not be compiled, and is installed as plain Python: {error}")
            for extension in self.extensions:
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)


setup(ext_modules=extensions(), cmdclass={"build_ext": BuildAllOrNone})
