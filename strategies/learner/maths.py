"""exp and log by arithmetic alone: systems' own differ in the last bit, and training would too."""

from simulator.compiler.jit import inlined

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
