"""Whatever is handed to the library, it answers with a refusal or a `ValueError`, and breaks nothing."""

import json
from contextlib import suppress
from functools import cache
from itertools import islice

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import cardnight
from cardnight.bots.matches import play_on
from cardnight.engine.cards import DECK_WITH_JOKERS
from cardnight.testing.secrecy import position_of

fuzzed = settings(
    derandomize=True, database=None, deadline=None, max_examples=300, suppress_health_check=list(HealthCheck)
)


@cache
def under_way(game_id, moves):
    game = cardnight.new_game(game_id, seed=1)
    list(islice(play_on(game, [cardnight.bot("normal", seed=1)] * game.players, seed=1), moves))
    return game


CARDS = [card.text for card in DECK_WITH_JOKERS]
ODD_WORDS = [
    ";",
    ";",
    "of",
    "♥",
    "ten",
    "K",
    "S",
    "new",
    "goal",
    "d1",
    "0",
    "1",
    "2",
    "5",
    "-1",
    "²",
    "9" * 30,
]

games = st.builds(
    under_way, st.sampled_from([info.id for info in cardnight.games()]), st.sampled_from([0, 3, 12])
)
scalars = st.none() | st.booleans() | st.integers(-2, 9) | st.integers() | st.floats() | st.text(max_size=6)
junk = st.recursive(
    scalars | st.sampled_from(CARDS),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=4,
)


@st.composite
def move_texts(draw, game):
    verbs = [verb.name for verb in game.table.VERBS]
    legal = [word for seat in game.turn for move in game.legal_moves(seat) for word in str(move).split()]
    word = st.sampled_from(legal + verbs) | st.sampled_from(ODD_WORDS + CARDS[:9]) | st.text(max_size=4)
    return " ".join([draw(st.sampled_from([*verbs, ""])), *draw(st.lists(word, max_size=5))])


@st.composite
def damaged(draw, data):
    """A copy with one part, at any depth, replaced or taken out."""
    holder = whole = json.loads(json.dumps(data))
    while True:
        key = draw(st.sampled_from(list(holder)[::-1] if isinstance(holder, dict) else range(len(holder))))
        if not (holder[key] and isinstance(holder[key], dict | list) and draw(st.integers(0, 5)) < 5):
            break
        holder = holder[key]
    if draw(st.integers(0, 4)) == 4:
        del holder[key]
    else:
        holder[key] = draw(junk)
    return whole


@fuzzed
@given(games, st.data())
def test_any_text_is_played_and_recorded_or_refused_with_nothing_changed(start, data):
    game = start.clone()
    seat = data.draw(st.sampled_from([*game.turn, 0]))
    try:
        game.play(data.draw(move_texts(game)), seat)
    except cardnight.IllegalMove:
        assert (position_of(game), game.record()) == (position_of(start), start.record())
    else:
        assert position_of(cardnight.from_record(game.record())) == position_of(game) != position_of(start)


@fuzzed
@given(games, st.booleans(), st.data())
def test_any_record_opens_or_is_a_value_error(game, of_a_sample, data):
    record = data.draw(damaged((game.view(0).sample(1) if of_a_sample else game).record()))
    before = json.dumps(record)
    with suppress(ValueError):
        cardnight.from_record(record).view(0).to_dict()
    assert json.dumps(record) == before


@fuzzed
@given(games, st.data())
def test_any_view_opens_or_is_a_value_error(game, data):
    sent = data.draw(damaged(game.view(0).to_dict()))
    before = json.dumps(sent)
    with suppress(ValueError):
        cardnight.view_from_dict(sent).sample(1)
    assert json.dumps(sent) == before


@fuzzed
@given(
    games,
    st.dictionaries(st.sampled_from(["players", "options", "seed", "chance", "scores"]), junk, max_size=2),
)
def test_any_set_up_deals_or_is_a_value_error(game, setup):
    with suppress(ValueError):
        assert cardnight.new_game(game.info.id, **setup).players in game.info.players
