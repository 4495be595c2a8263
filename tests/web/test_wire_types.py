from scripts import wire_types


def test_the_browser_s_types_are_those_of_the_structs():
    assert wire_types.FILE.read_text("utf-8") == wire_types.as_jsdoc(), "run python -m scripts.wire_types"
