"""How the claiming of a call shows in a scene: its button, and what everyone is told while one stands."""

from msgspec.structs import replace

from cardnight.engine.scene.scene import Offer, Scene
from cardnight.engine.words.phrases import Phrase, Voice
from cardnight.tables.play import claims
from cardnight.tables.play.state import TableState


def show_claims(scene: Scene, state: TableState, voice: Voice, is_mid_play: bool) -> None:
    seat, claimant, pace = scene.seat, state.due.claimant, state.info.pace
    if claimant is not None:
        scene.panels = [
            replace(
                panel,
                on_turn=panel.seat == claimant,
                says=voice.say(pace.claim) if panel.seat in state.claims.standing else panel.says,
            )
            for panel in scene.panels
        ]
        scene.your_turn, scene.tip, scene.progress = seat == claimant, "", ""
        if scene.your_turn:
            scene.prompt = voice.say(Phrase("Now choose the cards that you are calling."))
            scene.offers = [offer for offer in scene.offers if offer.move.split()[0] in pace.reaction]
        else:
            scene.prompt = voice.say(
                Phrase("{who} [have|has] called, and [are|is] choosing the cards.", seat=claimant)
            )
            scene.offers, scene.why_idle = [], scene.prompt
    if seat in state.claims.standing and claimant is not None:
        scene.offers.insert(0, _button(voice.say(Phrase("Never mind")), claims.WITHDRAW))
    elif seat is not None and not is_mid_play and claims.may_claim(state, seat):
        scene.offers.insert(0, _button(voice.say(pace.claim), claims.CLAIM))


def _button(label: str, move: str) -> Offer:
    return Offer(label, move, unmarked=True, stays=True)
