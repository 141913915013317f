"""Which cards make a run, and in what order, once variants let cards stand for others."""

import numpy as np

from simulator.cards import EXIT, FINISH, KINDS, MOST_LAPS, NO_CARD, START, WILD
from simulator.compiler.jit import inlined, out_of_line, wide
from simulator.compiler.records import on_stack
from simulator.kernel import bits, hooks
from simulator.kernel.records import WORD, record
from simulator.kernel.state import VARIED, Race, specialised

_LONGEST = MOST_LAPS + 2
_PRINTED = bits.kind_set(KINDS) - 1
_new_search = on_stack(
    record(
        cards=(WORD, _LONGEST),
        fitting=(WORD, _LONGEST),  # for each place of the track, the set of those cards that fit it
        untried=(WORD, _LONGEST),
        chosen=(WORD, _LONGEST),
        seen=(np.uint8, 2**_LONGEST),  # by the set of cards used: whether that has led nowhere
    )
)


@inlined
def due_at(race: Race, progress: int) -> int:
    return progress if progress <= race.rules.laps else FINISH


@specialised
def fitting(race: Race, kinds: int, progress: int) -> int:
    """Those of a set of kinds that the mover may lay at this progress."""
    due = due_at(race, progress)
    fit = bits.kind_set(due) | (bits.kind_set(WILD) if START < due < FINISH else bits.NOTHING)
    if VARIED:
        fit |= hooks.stand_ins(race, kinds & ~fit & (_PRINTED | race.rules.on_track), progress)
    return kinds & fit


@inlined
def follows_print(race: Race, cards: int, before: int) -> bool:
    """Whether the printed rules let these track cards go on from this progress."""
    after, needs = before + bits.size(cards), race.rules.needs
    return after <= race.rules.laps + 2 and bits.covers(cards, needs[before] - needs[after])


@inlined
def printed_order(race: Race, cards: int, before: int) -> int:
    """Track cards that follow the printed rules, as a stack."""
    stack = bits.NOTHING
    for progress in range(before, before + bits.size(cards)):
        due = due_at(race, progress)
        stack = bits.push(stack, due if bits.count(cards, due) else WILD)
    return stack


@out_of_line
def _search(race: Race, cards: int, new: int, before: int) -> tuple[int, int]:
    """`arrange`, by trying every order that could do."""
    length, search = bits.size(cards) + bits.size(new), _new_search()
    if before + length > race.rules.laps + 2:
        return bits.NOTHING, bits.NOTHING
    left, new_left = cards, new
    for listed in range(length):
        card = search.cards[listed] = bits.lowest(left) if left else KINDS + bits.lowest(new_left)
        printed_card, new_card = bits.one_of_any(card)
        left, new_left = left - printed_card, new_left - new_card
    for place in range(length):
        kinds, search.fitting[place] = fitting(race, bits.all_kinds_in(cards, new), before + place), 0
        for card in range(length):
            search.fitting[place] |= bits.includes(kinds, search.cards[card]) * bits.kind_set(card)
    for used in range(2**length):
        search.seen[used] = False

    place = used = 0
    search.untried[0] = search.fitting[0]
    while 0 <= place < length:
        if not search.untried[place]:
            place -= 1
            used = bits.other_than(used, bits.kind_set(search.chosen[max(place, 0)]))
            continue
        card = search.chosen[place] = bits.first_of(search.untried[place])
        search.untried[place] = bits.but_first(search.untried[place])
        if not search.seen[used | bits.kind_set(card)]:
            used |= bits.kind_set(card)
            search.seen[used] = True
            place += 1
            if place < length:
                search.untried[place] = bits.other_than(search.fitting[place], used)
    stack = marks = bits.NOTHING
    for laid in range(place):
        stack, marks = bits.push_any(stack, marks, search.cards[search.chosen[laid]])
    return stack, marks


@inlined
def next_card(race: Race, hand: int, new: int, progress: int) -> int:
    """The cheapest card for this place: the real one, a new one, one not needed later, or any."""
    due = due_at(race, progress) if progress < race.rules.laps + 2 else NO_CARD
    if due == NO_CARD or bits.count(hand, due):
        return due
    fit = fitting(race, bits.all_kinds_in(hand, new), progress)
    if not fit:
        return NO_CARD
    unneeded = fit & bits.all_kinds_in(bits.without(hand, race.rules.needs[progress]), new)
    not_wild = bits.other_than(unneeded, bits.kind_set(WILD))
    return bits.last_of(not_wild if not_wild else unneeded if unneeded else fit)


@out_of_line
def arrange(race: Race, cards: int, new: int, before: int) -> tuple[int, int]:
    """A stack and its marks that lay all these track cards from this progress, or an empty stack."""
    left, new_left, progress = cards, new, before
    stack = marks = bits.NOTHING
    while left | new_left:
        card = next_card(race, left, new_left, progress)
        if card == NO_CARD:  # the cheapest card for one place may be the only one for a later place
            return _search(race, cards, new, before)
        printed_card, new_card = bits.one_of_any(card)
        left, new_left, progress = left - printed_card, new_left - new_card, progress + 1
        stack, marks = bits.push_any(stack, marks, card)
    return stack, marks


@out_of_line
def longest_allowed(race: Race, hand: int, new: int) -> tuple[int, int]:
    """The longest run from these cards that the variants allow, as a hand of each sort."""
    before = progress = wide(race.progress[race.seat])
    run, new_run = bits.includes(race.pitted, race.seat) * bits.one(EXIT), bits.NOTHING
    best = (bits.NOTHING, bits.NOTHING)
    while bits.contains(hand, run):
        if run | new_run and hooks.about_run(race, hooks.ALLOWS, run, new_run, before, progress):
            best = (run, new_run)
        card = next_card(race, hand - run, new - new_run, progress)
        if card == NO_CARD:
            break
        printed_card, new_card = bits.one_of_any(card)
        run, new_run, progress = run + printed_card, new_run + new_card, progress + 1
    return best


@inlined
def can_race(race: Race) -> bool:
    run, new_run = longest_allowed(race, race.hands[race.seat], race.new_hands[race.seat])
    return run | new_run != 0


@inlined
def playable(race: Race, hand: int) -> int:
    """These printed cards, less any that is forbidden to the mover."""
    if race.forbidden[race.seat]:
        return bits.of_kinds(hand, ~race.forbidden[race.seat])
    return hand


@specialised
def playable_if_varied(race: Race, hand: int) -> int:
    """In the printed game's build only master is ever forbidden a card, so nobody else need ask."""
    return playable(race, hand) if VARIED else hand


@inlined
def may_stand_in(race: Race, hand: int, new: int) -> bool:
    """Whether a variant has a use for these cards where the printed run spends a WILD, or stops."""
    if bits.includes(race.pitted, race.seat) > bits.count(hand, EXIT):
        return False
    kinds, gaps = bits.all_kinds_in(hand, new), bits.without(race.rules.needs[race.progress[race.seat]], hand)
    wilds = bits.count(hand, WILD)
    while gaps:
        due = bits.lowest(gaps)
        is_lap = START < due < FINISH
        others = bits.other_than(kinds, bits.kind_set(WILD) * is_lap)
        if hooks.stand_ins(race, others, min(due, race.rules.laps + 1)):
            return True
        if not wilds * is_lap:
            break
        gaps, wilds = gaps - bits.one(due), wilds - 1
    return False


@specialised
def longest(race: Race, hand: int) -> int:
    """The mover's longest run from these printed cards, EXIT included, real cards before WILDs."""
    hand = playable_if_varied(race, hand)
    before, pitted = race.progress[race.seat], bits.includes(race.pitted, race.seat)
    needs = race.rules.needs[before]
    if VARIED and race.rules.stand_ins & _PRINTED and may_stand_in(race, hand, bits.NOTHING):
        return longest_allowed(race, hand, bits.NOTHING)[0]
    if not hand & bits.openers(needs, pitted):
        return bits.NOTHING
    run = bits.longest_run(hand, needs, bits.count(hand, WILD)) + pitted * bits.one(EXIT)
    if VARIED and not hooks.about_run(race, hooks.ALLOWS, run, 0, before, before + bits.size(run) - pitted):
        return longest_allowed(race, run, bits.NOTHING)[0]
    return run
