import pytest

import cardnight

SOURCE = """
class Last:
    def choose(self, view):
        return view.legal_moves[-1]

class Mute:
    pass

class Fussy:
    def __init__(self, mood):
        pass
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "my_own_bots.py").write_text(SOURCE)
    (tmp_path / "broken.py").write_text("x = 1\n1 / 0\n")
    return tmp_path


@pytest.mark.parametrize("path", ["my_own_bots:Last", "my_own_bots.Last", "my_own_bots.py:Last"])
def test_a_class_is_found_by_its_import_path(folder, path):
    view = cardnight.new_game("crazy-eights", seed=1).view(0)
    assert str(cardnight.bot(path).choose(view)) == "play 8S S"


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("my_own_bots.py", "Name a bot as module:Class or file.py:Class"),
        ("my_own_bots.py:Lost", "has no class 'Lost'; it has Last"),
        ("my_own_bots.py:Mute", r"Mute has no method choose\(view\)"),
        ("my_own_bots.py:Fussy", r"Fussy\(\) could not be made: TypeError.*mood"),
        ("nowhere.py:Last", "There is no file nowhere.py"),
        ("nowhere:Last", "No module named 'nowhere'"),
        ("broken.py:Last", r"ZeroDivisionError: division by zero \(broken.py, line 2\)"),
    ],
)
def test_what_is_wrong_with_a_path_is_named(folder, path, cause):
    with pytest.raises(ValueError, match=cause):
        cardnight.bot(path)
