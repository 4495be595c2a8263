"""Bring the compiled copy in build/compiled up to date. Use it with PYTHONPATH=build/compiled/src.

Only the libraries whose source has changed are built again. Name some games to compile just those.
"""

import filecmp
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
COPY = ROOT / "build" / "compiled"


def sources(root: Path) -> set[Path]:
    files = [path for path in (root / "src" / "cardnight").rglob("*") if path.is_file()]
    return {path.relative_to(root) for path in files if path.suffix not in (".pyc", ".so", ".pyd")}


def mirror() -> None:
    wanted = sources(ROOT)
    for gone in sources(COPY) - wanted:
        (COPY / gone).unlink()
    for name in (*wanted, "setup.py", "pyproject.toml", "README.md"):
        source, target = ROOT / name, COPY / name
        if not target.exists() or not filecmp.cmp(source, target, shallow=False):
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(source, target)
    for extension in [*(COPY / "src").rglob("*.so"), *(COPY / "src").rglob("*.pyd")]:
        extension.unlink()


def build(games: str) -> int:
    return subprocess.run(
        [sys.executable, "setup.py", "--quiet", "build_ext", "--inplace"],
        cwd=COPY,
        env={**os.environ, "CARDNIGHT_COMPILE": "yes", "PYTHONPATH": "", "CARDNIGHT_COMPILE_GAMES": games},
    ).returncode


def main() -> None:
    mirror()
    # With the engine taken from its cache, mypyc lays out a game's subclasses of generic classes wrongly.
    # The build then succeeds, but cannot be imported.
    shutil.rmtree(COPY / ".mypy_cache", ignore_errors=True)
    sys.exit(build(" ".join(sys.argv[1:]).replace("-", "_")))


if __name__ == "__main__":
    main()
