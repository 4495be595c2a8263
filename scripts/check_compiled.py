"""Compile the engine and the games with mypyc in a scratch folder, and run the battery on the result.

An editable install is never compiled, because a stale extension module would hide edits.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parent.parent


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        package = Path(scratch) / "cardnight"
        shutil.copytree(ROOT / "src" / "cardnight", package, ignore=shutil.ignore_patterns("__pycache__"))
        modules = [
            str(path.relative_to(scratch))
            for layer in ("engine", "games")
            for path in sorted((package / layer).rglob("*.py"))
            if path.name != "__init__.py"
        ]
        environment = {**os.environ, "MYPYC_OPT_LEVEL": "0", "MYPYC_DEBUG_LEVEL": "0", "PYTHONPATH": scratch}
        mypyc = subprocess.run(
            [sys.executable, "-m", "mypyc", *modules],
            cwd=scratch,
            env=environment,
            capture_output=True,
            text=True,
        )
        if mypyc.returncode:
            sys.exit(mypyc.stdout + mypyc.stderr)
        is_compiled = "import cardnight.engine.game as game; assert not game.__file__.endswith('.py')"
        subprocess.run([sys.executable, "-c", is_compiled], env=environment, check=True)
        tests = ["tests/test_battery.py", "tests/engine", "tests/games"]
        sys.exit(
            subprocess.run(
                [sys.executable, "-m", "pytest", "-n", "auto", *tests], cwd=ROOT, env=environment
            ).returncode
        )


if __name__ == "__main__":
    main()
