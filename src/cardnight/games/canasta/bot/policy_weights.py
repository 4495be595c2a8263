"""How much each rule of thumb weighs, as fitted by `scripts/fit_policy.py`."""

from typing import Final, NamedTuple

from cardnight.engine.ai.weights import weights_beside


class PolicyWeights(NamedTuple):
    """A step is taken when its weights add up to more than 0. The discard is the card with the least."""

    # Picking up the pile
    take: float
    take_per_card: float
    take_per_fitting_card: float
    take_per_wild_in_pile: float
    take_onto_meld: float
    take_long_meld: float
    take_with_wild: float
    take_to_open: float
    take_per_card_in_hurry: float
    take_on_short_hand: float
    # Opening
    open: float
    open_per_wild: float
    open_per_pile_card: float
    open_per_card_left: float
    open_for_partner: float
    open_in_hurry: float
    # Adding naturals
    add: float
    add_to_finished: float
    add_to_canasta: float
    add_pair_when_frozen: float
    add_on_short_hand: float
    add_for_partner: float
    add_in_hurry: float
    # Starting another meld
    start: float
    start_per_natural: float
    start_per_pile_card: float
    start_when_frozen: float
    start_on_short_hand: float
    start_in_hurry: float
    start_with_wild: float
    start_per_wild_held: float
    start_for_partner: float
    start_rank_of_partner: float
    # Spending wild cards on a canasta
    finish: float
    finish_first: float
    finish_per_wild: float
    finish_per_natural_to_come: float
    finish_in_hurry: float
    finish_for_partner: float
    # Going out
    leave: float
    leave_per_own_prospect: float
    leave_per_rival_prospect: float
    leave_per_own_meld: float
    leave_per_own_card: float
    leave_per_rival_card: float
    leave_per_partner_card: float
    leave_per_stock_card: float
    # Keeping a card
    keep_pair: float
    keep_pair_per_pile_card: float
    keep_pair_per_unseen: float
    keep_trio: float
    keep_per_card_past_three: float
    keep_for_meld: float
    keep_per_unseen: float
    keep_per_point: float
    keep_per_point_to_open: float
    keep_per_point_in_hurry: float
    keep_stopper: float
    keep_rank_of_partner: float
    keep_wild: float
    keep_wild_per_pile_card: float
    keep_wild_per_wild: float
    keep_wild_per_meld_frozen_out: float
    # The chance that the next seat can take a discard, and what that would cost
    chance_unseen_pair: float
    chance_known_card: float
    chance_rank_in_pile: float
    stake: float
    stake_per_card: float
    risk_long_meld: float
    risk_before_opening: float
    # What changes with three seats, where a pile that is kept from the next seat may go to the third
    nasty_take: float
    nasty_take_first: float
    nasty_open: float
    nasty_start: float
    nasty_finish: float
    nasty_leave: float
    nasty_keep_wild: float
    nasty_risk: float


TUNED: Final = PolicyWeights(**weights_beside(__name__, "policy"))
