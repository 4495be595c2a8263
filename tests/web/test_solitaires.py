"""Solitaires at the table: kinds of deal, numbers, the solver's answers, and a player's wins."""

import json
import re
from datetime import date
from functools import cache

import pytest

import cardnight
from cardnight.analysis.deals import daily_deal, shuffle_of
from cardnight.analysis.odds import Count
from cardnight.tables.runtime import peeks
from cardnight.tables.solitaires import dealing, wins
from cardnight.tables.solitaires.wins import Wins
from cardnight.web.pages import solitaires
from tests.hosting import HostedTable

GAME = "four-aces"
OPTIONS = {"move": "any"}


def numbered(number):
    return cardnight.new_game(GAME, options=OPTIONS, chance=[shuffle_of(number)])


@cache
def numbers(verdict):
    """Long ones, which cannot turn up in a page by chance."""
    tried = range(123_456_700, 123_456_740)
    return [number for number in tried if cardnight.solve(numbered(number), states=2000).verdict == verdict]


def deal(visitor, number=None, game=GAME, **form):
    if number:
        form |= {"deal": number, "option-move": "any"}
    return visitor.set_up(game, **form)


def win(table):
    return table.play_all(*[f"0: {move}" for move in cardnight.solve(table.state.game).moves])


def lose(table):
    """By the last move on the list, each time."""
    while not (game := table.state.game).is_over:
        table.play(0, str(game.legal_moves()[-1]))
    assert not game.winners
    return table


def is_won_by_a_bot(number):
    game, bot = numbered(number), cardnight.bot("normal", 1)
    while not game.is_over:
        game.play(bot.choose(game.view(0)))
    return bool(game.winners)


def wins_at(table):
    read = table.server.service.database.read
    person = table.state.seats[0].person_id
    return table.server.run(read, lambda connection: wins.wins_of(person, GAME, "move=any", connection))


def next_table(table, socket, kind):
    socket.think("deal", kind=kind)
    path = next(message["path"] for message in reversed(socket.heard) if message["type"] == "go")
    return HostedTable(table.server, path.removeprefix("t/"))


def test_a_winnable_deal_is_found_and_the_choice_remembered(visitor):
    for table in (deal(visitor, game="clock", kind="winnable"), deal(visitor, game="clock")):
        assert cardnight.solve(table.state.game).verdict == "winnable"
        assert visitor.open(table.url).table["about_deal"] == "This deal can be won."
    assert deal(visitor).state.deal.kind == "any"


def test_a_game_with_no_choices_has_no_gentle_deals(visitor):
    assert 'value="gentle"' not in visitor.http.get("/games/clock").text
    assert 'value="gentle"' in visitor.http.get("/games/add-to-15").text


def test_following_the_hints_wins_a_gentle_deal(visitor, monkeypatch):
    monkeypatch.setattr(dealing, "_KILLED_AFTER", 100)
    table = deal(visitor, game="add-to-15", kind="gentle")
    socket = visitor.open(table.url)
    while not table.state.is_over:
        assert socket.play(socket.think("hint")["hint"]["offer"]["move"]) is None
    assert table.state.game.winners == (0,)


@pytest.mark.parametrize(
    ("found", "kind", "says"),
    [
        ([None, 7], "winnable", "No gentle deal turned up in time, but this one can be won."),
        ([None, None], "any", "No gentle deal turned up in time, so this is a fair shuffle."),
    ],
)
def test_the_player_is_told_if_no_such_deal_was_found(server, visitor, monkeypatch, found, kind, says):
    async def search(_job, _limit):
        return found.pop(0)

    monkeypatch.setattr(server.service.question_workers, "run", search)
    table = deal(visitor, kind="gentle")
    assert (table.state.deal.kind, visitor.open(table.url).table["about_deal"]) == (kind, says)


def test_a_number_as_people_type_it_gives_its_deck_and_a_link_to_share(visitor, visitors):
    table = deal(visitor, " #123,456 789")
    assert table.state.game.record() == numbered(123_456_789).record()
    link = re.search(r'id="deal-link" readonly value="(.*?)"', visitor.http.get(f"{table.url}/deal").text)[1]
    page = visitors().http.get(link.replace("&amp;", "&")).text
    assert 'name="deal" value="123456789"' in page
    assert '<option value="any" selected>' in page


def test_the_number_is_told_to_nobody_else_and_is_in_no_view(visitor, visitors):
    table, stranger = deal(visitor, 123_456_789), visitors()
    sockets = [visitor.open(table.url), stranger.open(table.watch_url)]
    told = [
        stranger.http.get(url).text for url in (table.url, f"{table.url}/deal", table.api, table.watch_url)
    ]
    told += [json.dumps(socket.heard) for socket in sockets]
    assert not re.search(r"123,?456,?789", "".join(told))


@pytest.mark.parametrize(
    ("game", "form", "says"),
    [
        ("golf", {"deal": "5"}, "for solitaires only"),
        (GAME, {"deal": "five"}, "from 1 to 999,999,999"),
        (GAME, {"kind": "easy"}, "can be any, winnable or gentle"),
        (GAME, {"kind": "daily", "option-move": "any"}, "by the usual rules"),
    ],
)
def test_a_deal_that_cannot_be_had(visitor, game, form, says):
    reply = visitor.http.post(f"/games/{game}", data=form)
    assert (reply.status_code, says in reply.text) == (400, True)


def test_other_games_and_the_api_take_no_number(server, visitor):
    assert visitor.http.get("/games/golf?deal=5").status_code == 400
    assert visitor.http.post("/api/tables", json={"game": GAME, "deal": 5}).status_code == 400
    socket = visitor.sit(server.open("golf", people=2), 0)
    socket.think("peek")
    socket.think("deal", kind="any")
    assert socket.refusals == ["That is for solitaires only, and 9 Hole Golf is not one."] * 2
    assert "cannot be taken back" in socket.ask("go-back", undoes=1, prompt=socket.table["prompt"])["message"]


def test_the_daily_deal_is_the_same_for_all_and_is_taken_up_where_it_was_left(visitor, visitors):
    days = {date.today()}
    mine, theirs = (deal(each, game="clock", kind="daily") for each in (visitor, visitors()))
    days.add(date.today())
    dailies = {daily_deal("clock", day.isoformat()) for day in days}
    assert {mine.state.deal.number, theirs.state.deal.number} <= dailies
    assert deal(visitor, game="clock", deal=mine.state.deal.number).id == mine.id
    assert "Carry on" in visitor.http.get("/daily").text
    win(mine)
    assert "Won today" in visitor.http.get("/daily").text


def test_a_peek_gives_a_winning_line_and_the_win_is_counted_apart(visitor):
    table = deal(visitor, numbers("winnable")[0])
    peek = visitor.open(table.url).think("peek")["peek"]
    assert (peek["words"], "hidden cards" in peek["reason"]) == ("Yes, you can still win.", True)
    table.play_all(*[f"0: {move}" for move in peek["line"]])
    assert wins_at(table) == {"numbered": Wins(played=1, apart=1)}
    assert "came after a peek" in visitor.http.get(f"{table.url}/deal").text


def test_after_a_loss_the_player_can_go_back_to_the_last_chance(visitor):
    table = lose(deal(visitor, numbers("winnable")[0]))
    socket = visitor.open(table.url)
    seen = socket.think("peek")
    assert seen["peek"]["words"] == "Yes."
    for _ in range(2):
        assert socket.ask("go-back", undoes=seen["peek"]["undoes"], prompt=seen["prompt"]) is None
    assert cardnight.solve(table.state.game).verdict == "winnable"
    socket.ask("redo")
    assert cardnight.solve(table.state.game).verdict == "lost"
    assert socket.think("peek")["peek"]["reason"].endswith("could still have won 1 move ago.")


def test_going_back_does_not_take_a_loss_off_the_record(visitor):
    table = lose(deal(visitor, numbers("winnable")[0]))
    socket = visitor.open(table.url)
    seen = socket.think("peek")
    socket.ask("go-back", undoes=seen["peek"]["undoes"], prompt=seen["prompt"])
    assert not table.state.is_over
    assert wins_at(table) == {"numbered": Wins(played=1)}


def test_a_deal_that_a_bot_wins_after_a_resignation_is_lost(visitor):
    table = deal(visitor, next(number for number in numbers("winnable") if is_won_by_a_bot(number)))
    socket = visitor.open(table.url)
    socket.ask("resign", seat=0)
    assert table.settled().game.winners == (0,)
    assert socket.table["scene"]["prompt"] == "Your bot wins!"
    assert wins_at(table) == {"numbered": Wins(played=1)}


def test_a_deal_that_nobody_could_win(visitor):
    peek = visitor.open(deal(visitor, numbers("lost")[0]).url).think("peek")["peek"]
    assert (peek["words"], peek["line"], peek["is_lost"]) == ("No.", [], True)


def test_a_solver_that_cannot_tell_says_so_and_spoils_no_win(server, visitor, monkeypatch):
    async def here(job, _limit):
        return job()

    monkeypatch.setattr(server.service.question_workers, "run", here)
    monkeypatch.setattr(peeks, "USUAL_STATES", 1)
    table = deal(visitor, numbers("winnable")[0])
    assert "could not tell" in visitor.open(table.url).think("peek")["peek"]["words"]
    assert not table.state.deal.has_peeked


def test_streaks_and_games_that_are_left(visitor):
    first, second, third, fourth, fifth = numbers("winnable")[:5]
    win(deal(visitor, first))
    deal(visitor, second)
    table = win(deal(visitor, third))
    visitor.open(table.url).ask("take-back")
    assert wins_at(table) == {"numbered": Wins(played=2, won=2, streak=2, best_streak=2)}
    begun = deal(visitor, fourth)
    begun.play(0, str(begun.state.game.legal_moves()[0]))
    assert wins_at(table)["numbered"].played == 2
    deal(visitor, fifth)
    assert wins_at(table) == {"numbered": Wins(played=3, won=2, streak=0, best_streak=2)}


def test_a_win_after_an_undo_is_counted_apart(visitor):
    table = deal(visitor, numbers("winnable")[0])
    table.play(0, str(table.state.game.legal_moves()[0]))
    visitor.open(table.url).ask("take-back")
    assert wins_at(win(table)) == {"numbered": Wins(played=1, apart=1)}


def test_a_retry_is_counted_apart_and_so_is_going_back_to_the_first_go(visitor):
    first = deal(visitor, numbers("winnable")[0])
    second = next_table(first, visitor.open(first.url), "same")
    assert second.state.game.record() == first.state.game.record()
    assert first.id not in visitor.http.get("/").text
    assert wins_at(win(second)) == {"numbered": Wins(apart=1)}
    assert wins_at(win(first)) == {"numbered": Wins(played=1, apart=2)}


def test_each_kind_of_deal_stands_beside_its_own_odds(visitor):
    table = deal(visitor, game="clock", kind="winnable")
    table = next_table(win(table), visitor.open(table.url), "any")
    assert table.state.deal.kind == "any"
    fair, winnable = visitor.http.get("/games/clock/wins").text.split("Winnable deals")
    assert "7.7% of all deals" in fair
    assert ("1 of 1" in fair, "1 of 1" in winnable, "7.7%" in winnable) == (False, True, False)


def test_winnable_deals_are_set_against_the_share_of_those_that_hints_win(visitor, monkeypatch):
    measured = Count(deals=1000, winnable=200, won_honestly=50).odds()
    monkeypatch.setattr(solitaires, "known_odds", lambda *_: measured)
    table = deal(visitor, game="add-to-15", kind="winnable")
    everything, in_brief = visitor.http.get(f"{table.url}/deal").text.split('id="wins-in-brief"')
    assert "hints wins 5.0% of all deals. With every card known, 20% can be won." in everything
    assert "hints wins about 25% of them." in in_brief


def test_it_all_survives_a_restart(own_server, visitors):
    visitor = visitors(own_server)
    win(deal(visitor, numbers("winnable")[0]))
    table = deal(visitor, numbers("winnable")[1])
    table.change(peeks.with_peek_noted)
    before = table.state.deal
    own_server.restart()
    assert table.state.deal == before
    assert wins_at(win(table)) == {"numbered": Wins(played=2, won=1, best_streak=1, apart=1)}
