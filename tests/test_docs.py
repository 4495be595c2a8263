"""Every `>>>` example in the README and the docs runs as it is written."""

import doctest
import re
from pathlib import Path

import pytest

import cardnight
from scripts.house_rules_doc import PAGE, up_to_date_page

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "page", [page for page in PAGES if ">>>" in text_of(page)], ids=lambda page: page.name
)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # A closing fence would otherwise be read as part of the last example's output.
    text = re.sub(r"(?m)^ *```.*$", "", text_of(page))
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    report = []
    failed, attempted = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS).run(
        examples, out=report.append
    )
    assert attempted
    assert not failed, "".join(report)


def test_the_manual_names_the_whole_public_surface():
    manual = text_of(ROOT / "docs" / "library.md")
    assert [name for name in cardnight.__all__ if not re.search(rf"`{name}\b", manual)] == []


def test_the_list_of_options_is_up_to_date():
    assert PAGE.read_text(encoding="utf-8") == up_to_date_page(), "run scripts/house_rules_doc.py"
