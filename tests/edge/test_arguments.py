import re
from copy import deepcopy
from fractions import Fraction
from random import Random

import numpy as np
import pytest

import stonehenge_nb as sh
from stonehenge_nb import probability
from tests.edge.calls import CALLS, MAKERS, SUN_MOON, midway, name_of

WRONG = [None, "1", "x", b"x", -1, 99, 2.5, True, [], [None], {"x": 1}, object(), np.zeros((2, 2))]


def outcome(function, arguments):
    fresh = {name: deepcopy(v) if isinstance(v, Random) else v for name, v in arguments.items()}
    return function(**fresh)


@pytest.mark.parametrize("call", CALLS + MAKERS, ids=name_of)
def test_a_wrong_argument_never_gives_a_raw_error(call):
    (function, good), raw = call, []
    outcome(function, good)
    for name in good:
        for value in WRONG:
            if name == "workers" and repr(value) in ("None", "99"):
                continue  # good values, which start processes
            try:
                outcome(function, good | {name: value})
            except sh.StonehengeError:
                pass
            except Exception as error:
                raw.append(f"{name}={value!r}: {error!r}")
    assert raw == []


def test_the_argument_is_named_with_what_it_takes():
    with pytest.raises(sh.InvalidSetup, match=r"^rng must be a random.Random, not None.$"):
        SUN_MOON.sample(None)
    with pytest.raises(sh.StonehengeError, match=r"no colour 'rad'. Did you mean 'red'"):
        SUN_MOON.cost("rad")
    match = midway()
    with pytest.raises(sh.StonehengeError, match="move_number must be a whole number from 0 to"):
        match.rewind("one")
    assert match == midway()
    match.rewind("0")
    assert match.move_number == 0


def test_a_fault_in_the_callers_own_function_stays_theirs():
    with pytest.raises(ZeroDivisionError):
        probability.expected_steps(0, lambda state: {1: 1 / state})


def from_numpy(value):
    if isinstance(value, dict):
        return {from_numpy(key): from_numpy(each) for key, each in value.items()}
    if isinstance(value, list):
        return np.array(value)
    kinds = {int: np.uint8, float: np.float32, bool: np.bool_, str: np.str_}
    return kinds[type(value)](value) if type(value) in kinds else value


@pytest.mark.parametrize("call", CALLS + MAKERS, ids=name_of)
def test_numpys_values_are_taken_as_pythons(call):
    function, good = call
    given = outcome(function, {name: from_numpy(value) for name, value in good.items()})
    if any(call is each for each in CALLS):
        assert given == outcome(function, good)
    assert not re.search(r"np\.(int|float|str|bool)", repr(getattr(given, "__dict__", given)))


@pytest.mark.parametrize(("end", "steps"), [(12, 3.20107), (30, 7.30241)])
@pytest.mark.parametrize("share", [Fraction, lambda a, b: np.float32(a / b), np.divide])
def test_numpys_whole_numbers_do_not_overflow_in_a_chain(end, steps, share):
    weights = np.array([3, 5, 7, 11, 13, 17])

    def step(total):
        faces = enumerate(weights, 1) if total < end else ()
        return {total + face: share(weight, weights.sum()) for face, weight in faces}

    assert float(probability.expected_steps(0, step)) == pytest.approx(steps, abs=1e-5)
