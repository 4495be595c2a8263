"""How much each rule of thumb weighs, as tuned in self-play by `scripts/fit_melds`."""

from typing import Final, final


@final
class Habits:
    """A step is taken when its weights add up to more than 0. The discard is the card with the least."""

    def __init__(self) -> None:
        # Picking up the pile
        self.take = -4.015
        self.take_per_card = 0.545
        self.take_per_fitting_card = 0.401
        self.take_per_wild_in_pile = 0.803
        self.take_onto_meld = 0.058
        self.take_long_meld = -0.163
        self.take_with_wild = -0.838
        self.take_to_open = -0.433
        self.take_per_card_in_hurry = 0.008
        self.take_on_short_hand = -1.493
        # Opening
        self.open = -0.881
        self.open_per_wild = -0.823
        self.open_per_pile_card = -0.307
        self.open_per_card_left = 0.274
        self.open_for_partner = 0.963
        self.open_in_hurry = 3.116
        # Adding naturals
        self.add = 1.562
        self.add_to_finished = -1.006
        self.add_to_canasta = 1.033
        self.add_pair_when_frozen = -1.464
        self.add_on_short_hand = -1.127
        self.add_for_partner = 0.823
        self.add_in_hurry = 1.965
        # Starting another meld
        self.start = -0.481
        self.start_per_natural = 0.108
        self.start_per_pile_card = -0.121
        self.start_when_frozen = -1.503
        self.start_on_short_hand = -0.375
        self.start_in_hurry = 9.856
        self.start_with_wild = -8.064
        self.start_per_wild_held = -0.981
        self.start_for_partner = 1.109
        self.start_rank_of_partner = 1.723
        # Spending wild cards on a canasta
        self.finish = 0.745
        self.finish_first = 0.418
        self.finish_per_wild = -0.814
        self.finish_per_natural_to_come = -0.429
        self.finish_in_hurry = 8.064
        self.finish_for_partner = 0.534
        # Going out
        self.leave = 0.449
        self.leave_per_own_prospect = 0.609
        self.leave_per_rival_prospect = 1.195
        self.leave_per_own_meld = 0.38
        self.leave_per_own_card = 0.016
        self.leave_per_rival_card = 0.187
        self.leave_per_partner_card = -0.114
        self.leave_per_stock_card = -0.012
        # Keeping a card
        self.keep_pair = 4.585
        self.keep_pair_per_pile_card = 0.22
        self.keep_pair_per_unseen = 0.622
        self.keep_trio = 2.668
        self.keep_per_card_past_three = 3.588
        self.keep_for_meld = 3.633
        self.keep_per_unseen = -0.25
        self.keep_per_point = 0.044
        self.keep_per_point_to_open = 0.137
        self.keep_per_point_in_hurry = 0.015
        self.keep_stopper = -0.672
        self.keep_rank_of_partner = 0.86
        self.keep_wild = 40.366
        self.keep_wild_per_pile_card = 0.078
        self.keep_wild_per_wild = -0.412
        self.keep_wild_per_meld_frozen_out = -14.251
        # The chance that the next seat can take a discard, and what that would cost
        self.chance_unseen_pair = 1.082
        self.chance_known_card = 0.274
        self.chance_rank_in_pile = 0.099
        self.stake = -10.682
        self.stake_per_card = 6.019
        self.risk_long_meld = 1.671
        self.risk_before_opening = 1.056


USUAL: Final = Habits()
