"""A transcript that is kept from scene to scene reads just as a new one would."""

import cardnight
from cardnight.engine.scene.layout import Lens
from cardnight.engine.scene.transcript import Transcript
from cardnight.engine.words.phrases import Voice

VOICE = Voice(["Ann", "Bo"], you=0)


def after(game, moves, choice=0):
    game = game.clone()
    for _ in range(moves):
        game.play(game.legal_moves()[choice])
    return game


def test_a_kept_transcript_follows_play_onward_backward_and_down_another_line():
    start = cardnight.new_game("crazy-eights", 2, options={"free_draw": True, "target": 500}, seed=1)
    early = after(start, 5)
    late = after(early, 60)
    aside = after(early, 3, choice=-1)
    kept = Lens(VOICE, transcript=Transcript(VOICE))
    for game in (start, early, early, after(early, 3), aside, late, after(late, 1), after(late, 39), early):
        log = game.view(0).scene(kept).log
        assert log == [VOICE.say(event.line()) for event in game.position.journal.events.since(0)[-40:]]
        log.clear()


def test_a_kept_transcript_words_each_result_once_and_drops_one_that_is_taken_back():
    start = game = cardnight.new_game("crazy-eights", 2, options={"target": 500}, seed=1)
    while game.position.result is None:
        game = after(game, 1)
    kept = Lens(VOICE, transcript=Transcript(VOICE))
    sheet = game.view(0).scene(kept).result
    assert sheet == game.view(0).scene(Lens(VOICE)).result
    assert after(game, 1).view(0).scene(kept).result is sheet
    assert start.view(0).scene(kept).result is None
