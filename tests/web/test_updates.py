"""How much a browser is sent for a move."""

from tests.hosting import EIGHTS_DEAL


def test_a_move_is_one_message_to_each_player(visitors, server):
    table = server.open("crazy-eights", 2, 2, chance=EIGHTS_DEAL)
    ann, bo = visitors().sit(table, 0), visitors().sit(table, 1)
    prompt = ann.table["prompt"]
    bo.news()
    ann.send("move", move="play 5H", id="first", prompt=prompt)
    assert [message["acknowledged"] for message in ann.news()] == ["first"]
    assert [message["scene"]["log"][-1] for message in bo.news()] == ["Ann plays 5♥."]
