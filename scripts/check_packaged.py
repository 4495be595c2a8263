"""Install Card Night outside the checkout in both of its builds, and check each.

A compiled wheel is built, unless one is named, and the tests are run on it. A git URL is installed as it
comes, and must be plain Python. Both must serve a table, and play the same seeded games.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

ROOT = Path(__file__).resolve().parent.parent
DIRECT = build_opener(ProxyHandler({}))
#: These test the pages and the database, of which nothing is compiled.
ALIKE_IN_BOTH_BUILDS = ("browser", "crashes", "storage")
PIP = ("-m", "pip", "--quiet", "--disable-pip-version-check", "install")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        # The wheel's build leaves a core idle until it reaches the C compiler.
        with ThreadPoolExecutor() as meanwhile:
            checking = meanwhile.submit(check_plain_build, scratch)
            wheel = Path(sys.argv[1]) if sys.argv[1:] else build_wheel(scratch)
            on_wheel = {**os.environ, "PYTHONPATH": str(install_wheel(wheel, scratch))}
            plain = checking.result()
        # With this allocator, compiled code that misuses memory fails at once, and not now and then.
        guarded = {**on_wheel, "PYTHONMALLOC": "debug"}
        programs = Path(sys.executable).parent
        check(programs, "compiled", scratch, on_wheel)
        compiled = fingerprints(programs, guarded)
        assert compiled == plain, f"the builds play differently: {sorted(compiled ^ plain)}"
        print(f"Both builds play the same seeded games, in all {len(plain)}.", flush=True)
        tests = [sys.executable, "-m", "pytest", "--numprocesses", "auto", "--dist", "worksteal"]
        left_out = [f"--ignore=tests/{folder}" for folder in ALIKE_IN_BOTH_BUILDS]
        sys.exit(subprocess.run([*tests, *left_out], cwd=ROOT, env=on_wheel).returncode)


def check_plain_build(scratch: Path) -> set[str]:
    """Gives its fingerprints, taken before another package's game is added."""
    programs, environment = install_from_git(scratch), {**os.environ, "PYTHONPATH": ""}
    check(programs, "plain Python", scratch, environment)
    prints = fingerprints(programs, environment)
    subprocess.run([programs / "python", *PIP, copy_of_example(scratch)], check=True)
    assert "Little Whist" in output([programs / "cardnight", "games"], environment)
    return prints


def build_wheel(scratch: Path) -> Path:
    building = {**os.environ, "CARDNIGHT_COMPILE": "yes"}
    subprocess.run(
        [sys.executable, "-m", "build", "--quiet", "--outdir", scratch, ROOT], env=building, check=True
    )
    return next(scratch.glob("*.whl"))


def install_wheel(wheel: Path, scratch: Path) -> Path:
    """Into a folder of its own, to be used with this environment's libraries."""
    subprocess.run([sys.executable, *PIP, "--no-deps", "--target", scratch / "wheel", wheel], check=True)
    return scratch / "wheel"


def install_from_git(scratch: Path) -> Path:
    venv.create(scratch / "venv", with_pip=True)
    install = [scratch / "venv/bin/python", *PIP, "--no-compile", "--constraint", ROOT / "constraints.txt"]
    subprocess.run([*install, f"git+{ROOT.as_uri()}"], check=True)
    return scratch / "venv/bin"


def copy_of_example(scratch: Path) -> Path:
    """Installing leaves files beside the source."""
    return shutil.copytree(ROOT / "examples" / "little-whist", scratch / "little-whist")


def output(command: list[Path | str], environment: dict[str, str]) -> str:
    return subprocess.run(command, env=environment, check=True, stdout=subprocess.PIPE, text=True).stdout


def check(programs: Path, build: str, scratch: Path, environment: dict[str, str]) -> None:
    version = output([programs / "cardnight", "--version"], environment).strip()
    assert version.endswith(f"({build})"), version
    check_serves(programs, scratch, environment)
    print(f"{version}: installs and serves", flush=True)


def fingerprints(programs: Path, environment: dict[str, str]) -> set[str]:
    return set(output([programs / "python", ROOT / "scripts" / "fingerprint.py"], environment).splitlines())


def check_serves(programs: Path, scratch: Path, environment: dict[str, str]) -> None:
    command = [programs / "cardnight", "serve", "--port", "0", "--data", scratch / "data"]
    with subprocess.Popen(command, cwd=scratch, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().split()[-1]
            body = json.dumps({"game": "golf", "players": 2}).encode()
            table = json.load(
                DIRECT.open(Request(f"{url}/api/tables", body, {"Content-Type": "application/json"}))
            )
            pages = DIRECT.open(url).read().decode() + DIRECT.open(table["url"]).read().decode()
            assert "<h2>Example</h2>" in pages, "the rules pages were not packaged"
            for asset in {*re.findall(r'"(static/[^"]+)"', pages), "static/js/art/art.js"}:
                DIRECT.open(f"{url}/{asset}").close()
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
