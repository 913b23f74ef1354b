"""The weight of each feature in `forecast.py`. Written by tools/fit_forecasts.py."""

from typing import Final

# By the number of players: the weight at the start, what the auctions add to it as they
# run out, and what the rounds after the last auction add.
WEIGHTS: Final = {
    2: (
        (0.908, 2.263, 0.000),  # complete
        (0.336, 4.744, 0.000),  # one_set_left
        (0.437, -2.320, 0.000),  # one_short
        (0.445, 0.481, 0.000),  # two_short
        (-0.177, 0.091, 0.000),  # properties
        (0.052, 1.109, 0.000),  # wilds_laid
        (-0.137, -1.009, 0.000),  # cards_to_go
        (-1.015, -1.794, 0.000),  # nearness
        (-0.178, 3.360, 0.000),  # last_cards_in_pile
        (-0.088, -0.511, 0.000),  # other_cards_in_pile
        (1.802, 0.409, 0.000),  # targets
        (0.010, -1.873, 0.000),  # within_steals
        (-0.026, 1.168, 0.000),  # loose_cards
        (-0.028, -1.162, 0.000),  # leads
        (-0.443, -0.639, 0.000),  # hand_seen
        (-0.155, -1.062, 0.000),  # unseen_hand_size
        (0.776, 3.680, 0.000),  # unseen_wilds
        (2.348, -3.907, 0.000),  # unseen_steals
        (0.263, 12.907, 0.000),  # unseen_nopes
        (0.399, 1.514, 0.000),  # wilds
        (0.407, -0.322, 0.000),  # steals
        (0.602, -0.217, 0.000),  # nopes
        (0.736, 1.950, 0.000),  # draw_twos
        (0.023, 0.056, 0.000),  # money
        (-0.136, -0.729, 0.000),  # good_steals
        (-0.583, 3.373, 0.000),  # nearness_with_hand
        (1.319, 0.784, 0.000),  # about_to_win
        (0.067, 1.624, 0.000),  # cards_past_nopes
        (-0.217, 1.208, 0.000),  # waits_to_host
        (-0.854, 7.537, 0.000),  # needs_the_auction
        (2.496, 0.344, 0.000),  # card_pending
        (0.038, -2.138, 0.000),  # last_host
        (-0.038, 2.138, 0.000),  # hosts_before_last
        (0.000, 0.000, 0.000),  # hosts_no_more
        (-0.067, 1.171, 0.000),  # last_host_steals
        (1.420, -1.269, 0.000),  # last_host_within_steals
        (0.002, 0.423, 0.000),  # last_host_properties
    ),
    3: (
        (0.448, 0.256, 0.000),  # complete
        (-0.180, 0.111, 0.000),  # one_set_left
        (0.218, -0.708, -0.863),  # one_short
        (-0.076, 0.116, -0.270),  # two_short
        (0.109, 0.127, 0.306),  # properties
        (-0.468, 0.599, 0.000),  # wilds_laid
        (-0.007, -0.134, -5.976),  # cards_to_go
        (-0.097, 0.267, 3.318),  # nearness
        (0.279, 0.226, 0.000),  # last_cards_in_pile
        (0.115, -0.094, 0.000),  # other_cards_in_pile
        (0.380, -1.303, 1.980),  # targets
        (-0.324, 1.901, 8.472),  # within_steals
        (-0.252, 0.632, -0.154),  # loose_cards
        (0.114, -0.760, -1.978),  # leads
        (-0.174, -0.961, -0.897),  # hand_seen
        (0.007, 0.445, -1.671),  # unseen_hand_size
        (-0.657, 2.492, 34.041),  # unseen_wilds
        (0.967, -2.722, -10.355),  # unseen_steals
        (0.200, -0.397, 16.348),  # unseen_nopes
        (0.182, 0.984, 0.000),  # wilds
        (0.093, 0.523, -0.935),  # steals
        (0.166, 0.194, 2.061),  # nopes
        (0.240, -0.225, -2.796),  # draw_twos
        (0.016, 0.047, -0.409),  # money
        (-0.539, 0.481, -0.935),  # good_steals
        (-0.007, 1.208, 7.693),  # nearness_with_hand
        (0.373, -1.252, -18.273),  # about_to_win
        (0.153, 0.262, 8.609),  # cards_past_nopes
        (-0.110, -0.176, -2.505),  # waits_to_host
        (-0.213, 1.606, 0.000),  # needs_the_auction
        (0.636, 0.446, -1.118),  # card_pending
        (0.007, 1.216, 2.255),  # last_host
        (0.213, -0.510, 18.228),  # hosts_before_last
        (-0.184, -0.184, -0.223),  # hosts_no_more
        (0.160, -1.682, 1.109),  # last_host_steals
        (1.234, -2.453, 8.983),  # last_host_within_steals
        (-0.051, 0.054, 0.763),  # last_host_properties
    ),
    4: (
        (0.445, 0.156, -1.263),  # complete
        (0.076, 0.306, -5.029),  # one_set_left
        (-0.066, -0.406, 1.134),  # one_short
        (-0.727, 0.528, -0.997),  # two_short
        (0.033, 0.025, 0.051),  # properties
        (-0.383, 1.678, 0.000),  # wilds_laid
        (-0.023, -0.311, -0.438),  # cards_to_go
        (-0.577, 0.251, -2.578),  # nearness
        (0.063, 1.073, 0.000),  # last_cards_in_pile
        (0.462, -0.171, 0.000),  # other_cards_in_pile
        (-0.383, 0.541, -1.375),  # targets
        (0.702, -0.061, 2.120),  # within_steals
        (0.024, 0.404, 0.023),  # loose_cards
        (-0.103, 0.069, 4.610),  # leads
        (-0.213, -0.261, 1.648),  # hand_seen
        (0.117, -0.069, 0.122),  # unseen_hand_size
        (-0.104, 1.540, -23.182),  # unseen_wilds
        (0.338, 0.287, -2.399),  # unseen_steals
        (-0.390, 0.956, 0.511),  # unseen_nopes
        (0.152, 0.832, 1.230),  # wilds
        (0.214, 0.194, -2.027),  # steals
        (-0.003, 0.571, -0.812),  # nopes
        (0.424, -0.231, -0.616),  # draw_twos
        (0.035, -0.003, -0.100),  # money
        (0.075, -0.012, 5.020),  # good_steals
        (0.185, 0.136, -2.179),  # nearness_with_hand
        (-1.009, 0.940, -4.100),  # about_to_win
        (0.159, -0.060, 1.963),  # cards_past_nopes
        (-0.003, -0.207, -1.290),  # waits_to_host
        (1.135, -0.593, 0.000),  # needs_the_auction
        (0.794, -0.245, 0.040),  # card_pending
        (-0.094, 1.168, 3.371),  # last_host
        (-0.258, 0.508, 1.791),  # hosts_before_last
        (1.394, 1.394, -4.076),  # hosts_no_more
        (0.099, -0.344, 1.345),  # last_host_steals
        (0.983, -1.658, -5.981),  # last_host_within_steals
        (-0.093, 0.080, 0.005),  # last_host_properties
    ),
    5: (
        (-0.036, -0.438, -0.357),  # complete
        (0.144, 0.400, 0.717),  # one_set_left
        (-0.507, 0.115, 0.125),  # one_short
        (-0.366, 0.159, 0.392),  # two_short
        (0.130, -0.115, 0.610),  # properties
        (-0.237, -3.586, 0.000),  # wilds_laid
        (-0.146, -0.040, -0.366),  # cards_to_go
        (-0.403, 0.707, -2.025),  # nearness
        (0.205, 0.641, 0.000),  # last_cards_in_pile
        (0.124, 0.144, 0.000),  # other_cards_in_pile
        (-0.042, 1.472, -0.399),  # targets
        (-0.028, -0.895, 0.085),  # within_steals
        (0.177, -0.169, -0.409),  # loose_cards
        (-0.264, 0.368, 0.324),  # leads
        (-0.033, 0.382, 0.387),  # hand_seen
        (0.075, -0.054, 0.092),  # unseen_hand_size
        (0.230, 0.631, -0.537),  # unseen_wilds
        (0.374, -0.015, -0.252),  # unseen_steals
        (-0.168, -0.031, 0.117),  # unseen_nopes
        (0.123, -0.001, 0.926),  # wilds
        (0.333, -0.519, 0.432),  # steals
        (0.276, -0.268, 0.199),  # nopes
        (0.225, -0.003, 0.390),  # draw_twos
        (0.021, -0.011, -0.045),  # money
        (-0.062, 0.274, -0.487),  # good_steals
        (-0.386, -0.658, 2.317),  # nearness_with_hand
        (-0.654, 1.574, -0.585),  # about_to_win
        (-0.108, 0.451, -0.020),  # cards_past_nopes
        (0.015, -0.202, 0.629),  # waits_to_host
        (-0.381, 0.821, 0.000),  # needs_the_auction
        (0.637, -0.230, 0.132),  # card_pending
        (0.060, 0.122, -0.168),  # last_host
        (0.025, 0.277, 0.662),  # hosts_before_last
        (-1.027, -1.027, 0.865),  # hosts_no_more
        (0.074, 0.211, 0.069),  # last_host_steals
        (1.527, -2.713, 1.054),  # last_host_within_steals
        (-0.070, 0.197, 0.075),  # last_host_properties
    ),
}
