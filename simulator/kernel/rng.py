"""Random numbers: wyrand, whose whole state is one word, so that every race can have its own."""

from hashlib import blake2b

from simulator.compiler.jit import high_product, inlined, low_product, signed, wrapping_sum

_STEP = signed(0xA0761D6478BD642F)
_TWIST = signed(0xE7037ED1A0B428DB)


def key_for(seed: int, purpose: str) -> int:
    """An unrelated key for each seed and purpose, so that neighbouring seeds share nothing."""
    return int.from_bytes(blake2b(f"{seed}/{purpose}".encode(), digest_size=8).digest(), signed=True)


@inlined
def advance(state: int) -> int:
    return wrapping_sum(state, _STEP)


@inlined
def _scramble(state: int) -> int:
    return high_product(state, state ^ _TWIST) ^ low_product(state, state ^ _TWIST)


@inlined
def below(state: int, sides: int) -> int:
    """The roll of 0 to `sides` - 1 that a state stands for."""
    return high_product(_scramble(state), sides)


@inlined
def stream(key: int, number: int) -> int:
    """The first state of a key's stream of that number."""
    return _scramble(wrapping_sum(key, low_product(number, _STEP)))
