from tests.games.spite_malice.positions import TO_JACK, position
from tests.helpers import lit, stills


def test_the_queen_is_seen_on_a_finished_pile_before_it_is_set_aside():
    (still,) = stills(position("QH 5D", [TO_JACK]), "play QH 1", seat=1)
    assert lit(still, "centre1") == ["QH"]
