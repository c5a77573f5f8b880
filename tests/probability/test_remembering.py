from stonehenge_nb.bots import finish, remembered


def test_only_the_latest_finished_results_are_kept():
    begun = []

    def double(number):
        begun.append(number)
        yield
        return 2 * number

    recall = remembered(double, most=2)
    next(recall(1))
    assert [finish(recall(number)) for number in (1, 2, 1, 3, 1, 2)] == [2, 4, 2, 6, 2, 4]
    assert begun == [1, 1, 2, 3, 2]
