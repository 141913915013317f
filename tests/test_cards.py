"""`Cards` against Python's own Counter, both as plain Python and compiled."""

from collections import Counter
from itertools import product

import numba
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pitstop import EXIT, START, WILD, Cards
from simulator.compiler.expose import unwrap
from simulator.strategy.cards import as_cards

CARD = st.integers(START, EXIT)


def handle(mine, theirs, card, many):
    mine, theirs = as_cards(mine), as_cards(theirs)
    hands = (mine + theirs.first(2), mine - theirs, mine & theirs, mine - card, mine.first(many))
    hands = (*hands, mine.distinct(), mine.only(card, many), mine.between(card, many), Cards(card, WILD))
    indexed = [mine[place] for place in range(-len(mine), len(mine))]
    return [[each for each in hand] for hand in hands], indexed, mine.count(card), card in mine, not mine  # noqa: C416


@pytest.mark.parametrize("handling", [handle, numba.njit(handle)], ids=["python", "compiled"])
@given(
    st.lists(CARD, max_size=13).map(sorted),
    st.lists(CARD, max_size=15).map(sorted),
    CARD,
    st.integers(-2, 17),
)
def test_cards_behave_as_a_sorted_multiset(handling, mine, theirs, card, many):
    hands = [
        mine + theirs[:2],
        (Counter(mine) - Counter(theirs)).elements(),
        (Counter(mine) & Counter(theirs)).elements(),
        (Counter(mine) - Counter([card])).elements(),
        mine[: max(many, 0)],
        set(mine),
        [card] * min(mine.count(card), many),
        [each for each in mine if card <= each <= many],
        [card, WILD],
    ]
    expected = [sorted(hand) for hand in hands], mine * 2, mine.count(card), card in mine, not mine
    assert handling(unwrap(Cards(*mine)), unwrap(Cards(*theirs)), card, many) == expected


def size_of_sum(mine, theirs):
    return len(as_cards(mine) + as_cards(theirs))


@pytest.mark.parametrize("adding", [size_of_sum, numba.njit(size_of_sum)], ids=["python", "compiled"])
@given(st.lists(CARD, min_size=15, max_size=15), st.lists(CARD, min_size=15, max_size=15))
def test_a_sum_raises_just_when_it_passes_15_cards(adding, mine, theirs):
    for many, more in product(range(16), repeat=2):
        hands = unwrap(Cards(mine[:many])), unwrap(Cards(theirs[:more]))
        if many + more <= 15:
            assert adding(*hands) == many + more
        else:
            with pytest.raises(ValueError, match="at most 15"):
                adding(*hands)


@pytest.mark.parametrize(
    "slip", [lambda: Cards()[0], lambda: Cards(3)[1], lambda: Cards(15), lambda: Cards(*[3] * 15) + 4]
)
def test_slips_raise(slip):
    with pytest.raises((IndexError, ValueError)):
        slip()


def test_equality_and_hashes_follow_pythons_rules():
    assert [Cards(3) == other for other in (None, "3", 99, 3, Cards(3))] == [False, False, False, True, True]
    assert Cards(3) != None  # noqa: E711
    assert len({Cards(3), 3, Cards(3, 4), (3, 4)}) == 2


def test_a_variants_card_is_simply_absent():
    hand, new = Cards(3, WILD), EXIT + 1
    assert (new in hand, hand.count(new), hand.only(new), hand + new, hand - new) == (
        False,
        0,
        Cards(),
        hand,
        hand,
    )
