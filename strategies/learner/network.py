"""The network: the rows that a position picks are added up, and two small layers make log-odds of the sum.

exp and log are done by arithmetic alone: systems' own differ in the last bit, and training would too.
"""

from typing import Any

from numba import float32

from simulator.compiler.jit import index, inlined
from simulator.compiler.records import at_address
from simulator.compiler.vectors import Vector, row, set_row, total, totals_of, where_positive
from strategies.learner.layout import NETWORK, UNITS, Network

_LOG_2 = 0.6931471805599453
_SURE = 1e-6  # keeps the log-odds of a certainty finite


@inlined
def exp(x: float) -> float:
    """Good to a few parts in a million near 0, which is where it matters."""
    small = min(max(x, -30.0), 30.0) / 64
    power = 1 + small * (1 + small * (1 / 2 + small * (1 / 6 + small / 24)))
    for _ in range(6):
        power *= power
    return power


@inlined
def log(x: float) -> float:
    """For any finite x above 0."""
    halvings = 0
    while not 0.5 <= x <= 2:
        x, halvings = (x / 2, halvings + 1) if x > 2 else (x * 2, halvings - 1)
    ratio, series = (x - 1) / (x + 1), 0.0
    for odd in range(11, 0, -2):
        series = 1 / odd + series * ratio * ratio
    return 2 * ratio * series + halvings * _LOG_2


@inlined
def log_odds(chance: float) -> float:
    return log((chance + _SURE) / (1 - chance + _SURE))


@inlined
def sigmoid(logit: float) -> float:
    return 1 / (1 + exp(-logit))


network_at = at_address(NETWORK)
_totals = totals_of(UNITS)


@inlined
def add_rows(network: Network, sums: Vector, rows: Any, first: int, end: int) -> Vector:
    for place in range(first, end):
        sums += row(network.rows, rows[index(place)])
    return sums


@inlined
def sum_rows(network: Network, rows: Any, end: int) -> Vector:
    return add_rows(network, row(network.rows, rows[0]), rows, 1, end)


@inlined
def logit(network: Network, head: int, sums: Vector) -> float:
    active = where_positive(sums, sums)
    result = total(active * row(network.direct, head))
    inputs = _totals(network.second, head * UNITS, active)
    for step in range(UNITS):
        unit = index(head * UNITS + step)
        level = inputs[step] + network.biases[unit]
        result += max(level, float32(0)) * network.outputs[unit]
    return result


@inlined
def backpropagate(network: Network, head: int, sums: Vector, step: float, upper_rate: float) -> Vector:
    """Raise the logit by moving the upper layers along its gradient. Returns the same move for the sums."""
    active, upper_step = where_positive(sums, sums), float32(step * upper_rate)
    gradient = row(network.direct, head)
    set_row(network.direct, head, gradient + active * upper_step)
    for unit in range(head * UNITS, (head + 1) * UNITS):
        weights, output = row(network.second, unit), network.outputs[unit]
        level = total(active * weights) + network.biases[unit]
        if level > 0:
            gradient += weights * output
            set_row(network.second, unit, weights + active * (upper_step * output))
            network.biases[unit] += upper_step * output
            network.outputs[unit] += upper_step * level
    return where_positive(sums, gradient) * step
