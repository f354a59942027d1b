"""Exact arithmetic on arrays of integers. Where 64 bits could overflow, it uses Python's integers."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[Any]
Mask = NDArray[np.bool_]
ROOMY = 2**56
"""A hundred numbers below this can be added without overflow."""


def product(values: Integers, factor: Integers | int) -> Integers:
    if not isinstance(factor, np.ndarray) and factor == 1:
        return values
    fits = max(1, _magnitude(values)) * _magnitude(np.asarray(factor)) < ROOMY
    result: Integers = (values if fits else values.astype(object)) * factor
    return result


def summable(values: Integers) -> Integers:
    """The same numbers, in a type that holds the sum of any of them."""
    return values if np.abs(values, dtype=float).sum() < ROOMY else values.astype(object)


def quotient(values: Integers, divisors: Integers) -> Integers:
    """Rounded half up, which is away from zero. What a divisor of 0 gives means nothing."""
    size = np.maximum(abs(divisors), 1)
    rounded = (2 * abs(values) + size) // (2 * size)
    signed: Integers = np.where((values < 0) != (divisors < 0), -rounded, rounded)
    return signed


def sums_at(places: Integers, values: Integers, size: int) -> Integers:
    """Like `np.bincount` with weights, which would add in floating point."""
    sums = np.zeros(size, values.dtype)
    np.add.at(sums, places, values)
    return sums


def ranges(starts: Integers, lengths: Integers) -> Integers:
    """The numbers of each range, one range after another."""
    numbers: Integers = np.repeat(starts - np.cumsum(lengths) + lengths, lengths) + np.arange(lengths.sum())
    return numbers


def extremes(values: Integers, most: int, *, largest: bool) -> Integers:
    """Where the `most` largest or smallest are, in order. Of equals, the earlier comes first."""
    sign = -1 if largest else 1
    sample = np.sort(sign * values[:: max(1, len(values) // (1000 * most))])
    edge = sign * sample[:most][-1] if len(sample) else 0
    near = np.flatnonzero(values >= edge if largest else values <= edge)
    return near[np.argsort(sign * values[near], kind="stable")[:most]]


def _magnitude(values: Integers) -> int:
    return max(int(values.max(initial=0)), -int(values.min(initial=0)))
