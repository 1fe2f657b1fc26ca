"""A full collection of garbage waits until nothing moves."""

import gc


def test_a_collection_that_is_due_waits_for_a_rest(launch):
    driver = launch()
    gc.collect()
    for _partial in range(50):
        gc.collect(1)
    for _frame in range(20):
        driver.window.redraw()
        driver.wait(0)
    assert gc.get_count()[2] >= 50
    driver.wait(0.5)
    assert gc.get_count()[2] < 40
