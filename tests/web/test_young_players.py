"""A table that is set up for young players."""

import re

from cardnight.tables.names import PICTURES, with_spare_pictures
from tests.hosting import HostedTable
from tests.web.visitor import Visitor

YOUNG = {"preset": "young-players", "option-book": "2"}
AT_ONE_DEVICE = {"players": 3, "seat-1": "here", "name-1": "Bo", "seat-2": "here", "name-2": "Cy"}


def on_at_first(visitor, url):
    return set(re.findall(r'name="(\w+)" data-(?:preference|help) checked', visitor.http.get(url).text))


def pictures(visitor, table):
    return {sitter["name"]: sitter["picture"] for sitter in visitor.open(table.url).table["seats"]}


def test_its_aids_and_pictures_outlast_a_restart_and_a_rematch(own_server):
    with Visitor(own_server) as ann:
        table = ann.set_up("go-fish", **YOUNG, **AT_ONE_DEVICE)
        first = pictures(ann, table)
        assert len(set(first.values()) & set(PICTURES)) == 3
        table.finish()
        own_server.restart()
        rematch = HostedTable(own_server, own_server.run(own_server.service.rematch, table.table, 0))
        assert on_at_first(ann, rematch.url) == {"largeCards", "by_picture"}
        assert on_at_first(ann, rematch.watch_url) == set()
        assert pictures(ann, rematch) == first


def test_another_table_has_neither(visitor):
    table = visitor.set_up("go-fish", **AT_ONE_DEVICE)
    assert (on_at_first(visitor, table.url), set(pictures(visitor, table).values())) == (set(), {""})


def test_a_chosen_picture_is_kept_and_given_to_nobody_else():
    given = with_spare_pictures({"Ann": ""})["Ann"]
    pictures = with_spare_pictures({"Ann": "", "Zoe": given})
    assert pictures["Zoe"] == given != pictures["Ann"]


def test_with_more_people_than_pictures_the_rest_have_none():
    given = with_spare_pictures({f"Child {number}": "" for number in range(15)})
    assert sorted(given.values()) == sorted([*PICTURES, "", "", ""])
