"""Confidence intervals and the distributions behind them."""

import math
from collections.abc import Sequence
from functools import lru_cache
from statistics import NormalDist, fmean

from pytest_mhbench.results.findings import Tally
from pytest_mhbench.results.report import Interval

# Past this many degrees of freedom, Student's t is the normal distribution to six digits.
NORMAL_FROM = 1e7
# Of the continued fraction, which needs more the nearer a probability is to one half.
MOST_TERMS = 500


@lru_cache
def quantile(probability: float, df: float = math.inf) -> float:
    """Of Student's t, for a probability of 0.8 or more."""
    t = NormalDist().inv_cdf(probability)
    if df > NORMAL_FROM:
        return t
    t += (t**3 + t) / (4 * df)
    # Newton's method. That start is too low and the tail is convex, so each step falls short of the answer.
    while (step := _mills_ratio(t, df) - (1 - probability) / _density(t, df)) > 1e-12 * t:
        t += step
    return t


def _density(t: float, df: float) -> float:
    logarithm = math.lgamma((df + 1) / 2) - math.lgamma(df / 2) - (df + 1) / 2 * math.log1p(t * t / df)
    return math.exp(logarithm) / math.sqrt(df * math.pi)


def _mills_ratio(t: float, df: float) -> float:
    """The tail beyond `t` over the density there, by the continued fraction of DLMF 8.17.22."""
    a, x = df / 2, df / (df + t * t)
    fraction, above, below = 1.0, 1.0, 0.0  # Lentz's method
    for m in range(MOST_TERMS):
        previous = fraction
        odd = -(a + m) * (a + m + 0.5) * x / ((a + 2 * m) * (a + 2 * m + 1))
        even = (m + 1) * (-0.5 - m) * x / ((a + 2 * m + 1) * (a + 2 * m + 2))
        for term in (odd, even):
            above, below = 1 + term / above, 1 / (1 + term * below)
            fraction *= above * below
        if math.isclose(fraction, previous, rel_tol=1e-13):
            break
    return t / df / fraction


def squares(values: Sequence[float]) -> float:
    """The sum of squared distances from the mean."""
    mean = fmean(values)
    return math.fsum((value - mean) ** 2 for value in values)


def standard_error(values: Sequence[float]) -> float:
    """Of the mean. One value says nothing about spread, so its error is infinite, not 0."""
    count = len(values)
    return math.sqrt(squares(values) / (count - 1) / count) if count > 1 else math.inf


def t_interval(values: Sequence[float], low: float = 0, high: float = 1) -> Interval | None:
    """Student's 95% interval for the mean, kept within bounds; none for a single value."""
    if len(values) < 2:
        return None
    mean, reach = fmean(values), quantile(0.975, len(values) - 1) * standard_error(values)
    return max(low, mean - reach), min(high, mean + reach)


def binomial_tail(hits: int, trials: int, rate: float) -> float:
    """The chance of at least this many hits."""
    return sum(math.comb(trials, k) * rate**k * (1 - rate) ** (trials - k) for k in range(hits, trials + 1))


def wilson(hits: int, trials: int) -> Interval | None:
    """Wilson's 95% interval for a rate."""
    if not trials:
        return None
    z = quantile(0.975)
    centre = hits + z * z / 2
    reach = z * math.sqrt(hits * (trials - hits) / trials + z * z / 4)
    return max(0.0, (centre - reach) / (trials + z * z)), min(1.0, (centre + reach) / (trials + z * z))


def fisher(better: Tally, worse: Tally) -> float:
    """The chance that the first has this many of all the right replies or more, if both have the same rate."""
    right = better.right + worse.right
    ways = (math.comb(better.of, n) * math.comb(worse.of, right - n) for n in range(better.right, right + 1))
    return sum(ways) / math.comb(better.of + worse.of, right)
