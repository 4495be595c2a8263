"""The form that sets a table up."""


def test_a_starting_score_at_the_target_is_refused_and_the_form_is_kept(visitor):
    reply = visitor.http.post("/games/rummy-500", data={"name": "Ann", "players": "2", "score-0": "500"})
    assert reply.status_code == 400
    assert "played to 500, so a starting score must be less" in reply.text
    assert 'value="500"' in reply.text
