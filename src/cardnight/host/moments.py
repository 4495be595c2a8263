"""How long a moment lasts, in seconds. It depends on the kind of event alone, so it gives nothing away."""

from cardnight.engine.journal.events import Event

#: Allowed for the cards to land, before the hold begins. `flights.js` fits a moment's flights into it.
_LANDING = 0.6


def length_of(event: Event, slowness: float = 1.0) -> float:
    return round(_LANDING + event.HOLD * slowness, 2)
