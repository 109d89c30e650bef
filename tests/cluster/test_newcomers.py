from tests.support.newcomers import seats_of_a_newcomer


def test_first_requests_that_reach_two_processes_make_one_player(pair):
    for _ in range(5):
        assert seats_of_a_newcomer(pair * 3) == {(1, 2)}
