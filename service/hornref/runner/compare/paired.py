"""A paired t-test on the differences between two bots, deal by deal."""

import math
from collections import Counter
from statistics import NormalDist
from typing import NamedTuple

SMALLEST_DIFFERENCE = 0.1
"""In heads a game. `deals_needed` is never worked out for a smaller difference."""

_Z = NormalDist().inv_cdf(0.975)
_Z_POWER = NormalDist().inv_cdf(0.8)
_FEWEST_THAT_DIFFER = 6
"""Five deals all go one way by luck more than 5% of the time."""


class Estimate(NamedTuple):
    mean: float
    interval: tuple[float, float]
    """Student's 95% interval of the mean."""
    is_clear: bool
    deals_needed: int | None
    """To show, four times in five, a true difference as large as `mean`. None if the difference
    is clear, or there was none in any deal."""


def estimate(differences: Counter[int]) -> Estimate | None:
    """From the number of deals with each difference. None for fewer than two deals."""
    deals = differences.total()
    if deals < 2:
        return None
    mean = sum(value * count for value, count in differences.items()) / deals
    squares = sum((value - mean) ** 2 * count for value, count in differences.items())
    deviation = math.sqrt(squares / (deals - 1))
    reach = t_quantile(deals - 1) * deviation / math.sqrt(deals)
    differing = deals - differences[0]
    is_clear = abs(mean) > reach and differing >= _FEWEST_THAT_DIFFER
    needed = None
    if differing and not is_clear:
        for_power = ((_Z + _Z_POWER) * deviation / max(abs(mean), SMALLEST_DIFFERENCE)) ** 2
        for_enough_to_differ = 2 * _FEWEST_THAT_DIFFER * deals / differing
        needed = _rounded_up(max(for_power, for_enough_to_differ, 2 * deals))
    return Estimate(mean, (mean - reach, mean + reach), is_clear, needed)


def t_quantile(degrees: int) -> float:
    """The 97.5th percentile of Student's t, by Fisher's series in 1/degrees."""
    if degrees < 4:
        return (12.706, 4.303, 3.182)[degrees - 1]
    z = _Z
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return math.fsum(term / degrees**power for power, term in enumerate(terms))


def _rounded_up(number: float) -> int:
    """To two significant digits."""
    unit: int = 10 ** max(0, math.floor(math.log10(number)) - 1)
    return math.ceil(number / unit) * unit
