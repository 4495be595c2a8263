"""The order of the games on the home page."""

import re

import cardnight


def shelves(visitor):
    sections = re.findall(r'(?s)<h2 id="shelf-(\w+)">(.*?)</section>', visitor.http.get("/").text)
    return {shelf: re.findall(r'href="games/([\w-]+)#rules"', tiles) for shelf, tiles in sections}


def test_every_game_is_on_one_shelf_with_its_rules_and_the_latest_lead(visitor):
    every_game = sorted(info.id for info in cardnight.games())
    at_first = shelves(visitor)
    assert list(at_first) == ["together", "children", "alone"]
    assert ("golf" in at_first["together"], "war" in at_first["children"], "clock" in at_first["alone"]) == (
        (True,) * 3
    )
    for game in ("casino", "golf", "war", "bs", "golf"):
        visitor.set_up(game)
    later = shelves(visitor)
    assert next(iter(later.items())) == ("recent", ["golf", "bs", "war"])
    for page in (at_first, later):
        assert sorted(game for games in page.values() for game in games) == every_game
