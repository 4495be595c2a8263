from cardnight.testing import check_game


def test_the_battery():
    check_game("little-whist")
