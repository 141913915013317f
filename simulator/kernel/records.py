"""What the kernel's records are built from."""

from typing import Any

import numpy as np

from simulator.rules import MOST_CARDS, MOST_PLAYERS


def record(**members: Any) -> np.dtype[Any]:
    return np.dtype(list(members.items()), align=True)


WORD = np.int64
INDEX = np.uint32  # unsigned, so that numba does not test for an index that counts from the end
PER_SEAT = (WORD, MOST_PLAYERS)
CARD_ROW = (np.int8, MOST_CARDS)
