"""Install from a wheel and from a git URL, and check that each serves a table outside the checkout."""

import json
import re
import subprocess
import sys
import tempfile
import venv
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

ROOT = Path(__file__).resolve().parent.parent
DIRECT = build_opener(ProxyHandler({}))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        subprocess.run([sys.executable, "-m", "build", "--quiet", "--outdir", scratch, ROOT], check=True)
        venv.create(scratch / "venv", with_pip=True)
        pip = [scratch / "venv/bin/python", "-m", "pip", "--quiet", "--disable-pip-version-check"]
        for source in (str(next(scratch.glob("*.whl"))), f"git+{ROOT.as_uri()}"):
            subprocess.run([*pip, "install", "--constraint", ROOT / "constraints.txt", source], check=True)
            check_serves(scratch)
            subprocess.run([*pip, "uninstall", "--yes", "cardnight"], check=True)
            print(f"{'a wheel' if source.endswith('.whl') else 'a git URL'}: installs and serves")


def check_serves(scratch: Path) -> None:
    command = [scratch / "venv/bin/cardnight", "serve", "--port", "0", "--data", scratch / "data"]
    with subprocess.Popen(command, cwd=scratch, stdout=subprocess.PIPE, text=True) as server:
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
