"""A grab that is sent before the answer to the seat's own last move."""

from tests.hosting import SPOONS_DEAL


def test_it_outlives_the_seats_own_moves_but_not_the_round(visitors, server):
    options = {"letters": True, "false_grab": True}
    table = server.open("spoons", 3, 3, chance=SPOONS_DEAL, options=options).play_all("2: draw", "1: grab")
    cy = visitors().sit(table, 2)
    then = {"prompt": cy.table["prompt"], "question": cy.table["race"]["question"]}
    assert cy.play("pass 6C") is None
    assert cy.play("grab", **then) is None
    assert "has moved on" in cy.play("grab", **then)["message"]
    assert table.state.game.position.losses == [1, 0, 0]
