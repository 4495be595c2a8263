"""What a browser is sent for each move: changes that add up to the table, and tell no secret."""

from dataclasses import replace
from itertools import islice
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.json import decode, encode
from sqlalchemy import event

import cardnight
from cardnight.bots.matches import play_on
from cardnight.engine.cards.randomness import stream
from cardnight.engine.replaying import replay, replayed_on
from cardnight.host.moments import length_of
from cardnight.tables.tokens import hashed
from cardnight.testing.secrecy import with_unseen_cards_traded
from cardnight.translations.reading import IN_ENGLISH, installed
from cardnight.web.live.patches import patch_between
from cardnight.web.live.snapshots import Snapshots
from cardnight.web.live.updates import Updates
from cardnight.web.live.viewpoint import Viewpoint
from tests.hosting import EIGHTS_DEAL, TOKENS, laid_table
from tests.web.following import Follower, patched
from tests.web.visitor import Visitor

every_game = pytest.mark.parametrize("info", cardnight.games(), ids=lambda info: info.id)
nested_lists = st.recursive(st.sampled_from(["a", "b", None, 2]), st.lists, max_leaves=25)


def played(info, seed, moves):
    game = cardnight.new_game(info.id, info.usual_players, seed=seed)
    for _ in islice(play_on(game, [cardnight.bot("normal", seed)] * game.players, seed), moves):
        pass
    return game


def filmed_move_by_move(game):
    record = game.record()
    position = next(replay(game.info, record))
    yield position
    while position.position.journal.steps.length < len(record["steps"]):
        position = replayed_on(position.filmed(), record["steps"], 1)
        yield position


def viewpoint_of(seat, translation=IN_ENGLISH):
    return Viewpoint(None if seat is None else hashed(TOKENS[seat]), {"": translation})


def table_in(state):
    pacer = SimpleNamespace(pause_left=lambda: 0.0, time_left=lambda seat: None, length_of=length_of)
    return SimpleNamespace(state=state, present={0}, readers=[], pacer=pacer)


def following(game, seat, is_read=lambda: True):
    """For each position at which the browser reads: what it is sent, and the whole table, made for it alone.

    Others read every move first, so the browser is sent the parts that it shares with them.
    """
    state = laid_table(game.info.id, game.players, people=min(game.players, 2))
    table = table_in(replace(state, game=None))
    updates, *others = (Updates(table, viewpoint_of(each)) for each in (seat, min(game.players - 1, 1), None))
    for position in filmed_move_by_move(game):
        table.state = replace(state, game=position)
        for other in others:
            other.next()
        if is_read():
            update = updates.next()
            alone = Snapshots(table_in(replace(table.state, id="alone")), viewpoint_of(seat)).latest(position)
            yield update and encode(update), decode(encode(alone))


@settings(derandomize=True, max_examples=300, deadline=None)
@given(nested_lists, nested_lists)
def test_a_patch_turns_any_list_into_any_other(old, new):
    assert patched(old, decode(encode(patch_between(old, new)))) == new


def test_a_log_that_scrolls_sends_only_its_new_lines():
    log = ["Ann draws.", "Ann draws.", "Bo plays.", "Ann draws."]
    assert patch_between(log, [*log[1:], "Bo wins."]) == [1, 3, ["Bo wins."], 0]


@every_game
@pytest.mark.parametrize("seat", [0, None])
def test_the_changes_add_up_to_the_whole_table_however_many_moves_a_reader_misses(info, seat):
    random, follower = stream("reading", info.id), Follower()
    for sent, whole in following(played(info, 1, 150), seat, lambda: random.below(4)):
        if sent:
            follower.read(sent)
        assert follower.snapshot == whole


@pytest.mark.parametrize(
    "info", [info for info in cardnight.games() if info.id != "dice-500"], ids=lambda info: info.id
)
def test_unseen_cards_change_no_byte_that_is_sent(info):
    random, compared = stream("trading", info.id), 0
    for seed, moves in enumerate([3, 8, 20, 45]):
        game = played(info, seed, moves)
        for seat in (0, None):
            if other := with_unseen_cards_traded(game, seat, random):
                assert [sent for sent, _ in following(game, seat)] == [
                    sent for sent, _ in following(other, seat)
                ]
                compared += 1
    assert compared


def test_those_who_read_alike_share_what_is_public():
    table = table_in(laid_table("crazy-eights", 3, people=3))
    german = viewpoint_of(None, installed().get("de"))
    browsers = [Snapshots(table, viewpoint) for viewpoint in (*map(viewpoint_of, (0, 1, None)), german)]
    for _ in range(2):
        ann, bo, watcher, in_german = (browser.latest(table.state.game).scene for browser in browsers)
    assert ann.middle is bo.middle is watcher.middle
    assert ann.panels[2] is bo.panels[2]
    assert ann.panels[1] is watcher.panels[1]
    assert all(face.card for face in bo.panels[1].items[0].faces)
    assert not any(face.card for face in ann.panels[1].items[0].faces)
    assert in_german.middle != watcher.middle


def test_a_play_that_is_still_in_the_tray_is_shown_to_nobody_else():
    table = table_in(laid_table("bs", 3, people=3))
    state, ann = table.state, viewpoint_of(table.state.game.turn[0])
    watchers = [Updates(table, viewpoint_of(None)) for _ in range(2)]
    assert all(watcher.next() for watcher in watchers)
    ann.tray, ann.prompt = [state.game.legal_moves()[0].text], state.prompt(state.game.turn[0])
    shown = Updates(table, ann).next().snapshot
    assert shown.tray == ann.tray != []
    assert not any(watcher.next() for watcher in watchers)


def test_crazy_eights_takes_under_800_bytes_for_each_seat_and_move():
    games = [cardnight.new_game("crazy-eights", 3, seed=seed) for seed in range(8)]
    for seed, game in enumerate(games):
        for _ in play_on(game, [cardnight.bot("random", seed)] * 3, seed):
            pass
    sizes = [len(sent) for game in games for sent, _ in following(game, 0)]
    assert sum(sizes) / len(sizes) < 800


def test_a_move_is_one_message_to_each_player(visitors, server):
    table = server.open("crazy-eights", 2, 2, chance=EIGHTS_DEAL)
    ann, bo = visitors().sit(table, 0), visitors().sit(table, 1)
    prompt = ann.table["prompt"]
    bo.news()
    ann.send("move", move="play 5H", id="first", prompt=prompt)
    assert [message["acknowledged"] for message in ann.news()] == ["first"]
    assert [message["scene"]["log"][-1] for message in bo.news()] == ["Ann plays 5♥."]
    assert [decode(update)["type"] for update in bo.updates] == ["table", "changes"]


def test_a_seat_that_cannot_act_has_one_refusal_for_all_its_cards(visitor, server):
    table = server.open("crazy-eights", 2, 2, chance=EIGHTS_DEAL)
    scene = visitor.sit(table, 1).table["scene"]
    assert (scene["why_idle"], [offer["move"] for offer in scene["offers"]]) == (
        "It is Ann's turn.",
        ["draw"],
    )


def test_a_table_is_opened_in_one_commit(own_server):
    commits = []
    event.listen(own_server.engine, "commit", commits.append)
    with Visitor(own_server) as ann:
        ann.set_up("golf", company="bots", level="easy")
    assert len(commits) == 1
