"""Building actions, and listing the legal ones."""

from simulator.cards import ALL_KINDS, EXIT, KINDS, PITSTOP
from simulator.compiler.jit import allocating, inlined, wide
from simulator.kernel import bits, legality, piles, runs
from simulator.kernel.state import ACTING, PASS, VARIED, Action, Race, specialised_with_lists


@inlined
def playing(laid: int, pits: int, new_laid: int, target: int) -> Action:
    return Action(laid, pits, bits.NOTHING, bits.NOTHING, new_laid, target, bits.NOTHING, bits.NOTHING)


@inlined
def and_discarding(action: Action, hand: int, new: int) -> Action:
    """The action with more cards on top of its discard: the new kinds, then the printed, in card order."""
    thrown, new_thrown, order, marks = (
        action.thrown + hand,
        action.new_thrown + new,
        action.order,
        action.marks,
    )
    if bits.height(order) + bits.size(hand) + bits.size(new) > bits.MOST_IN_A_WORD:
        raise ValueError("the discard is larger than any hand")
    while new:
        order, marks = bits.push_any(order, marks, KINDS + bits.lowest(new))
        new -= bits.one(bits.lowest(new))
    while hand:
        order, marks = bits.push(order, bits.lowest(hand)), bits.unmarked(marks)
        hand -= bits.one(bits.lowest(hand))
    return Action(action.laid, action.pits, thrown, order, action.new_laid, action.target, new_thrown, marks)


@inlined
def discarding(hand: int, new: int, top: int) -> Action:
    """A discard of all these cards, one of which ends on top."""
    top_card, new_top = bits.one_of_any(top)
    return and_discarding(and_discarding(PASS, hand - top_card, new - new_top), top_card, new_top)


@inlined
def latest_of(race: Race, seat: int) -> Action:
    """What a seat did on its latest turn."""
    order, marks = race.last_order[seat], wide(race.last_marks[seat])
    stack, stack_marks, thrown, new_thrown = order, marks, bits.NOTHING, bits.NOTHING
    while stack:
        card, new_card = bits.one_of_any(bits.top_of_any(stack, stack_marks))
        thrown, new_thrown = thrown + card, new_thrown + new_card
        stack, stack_marks = bits.below_top_of_any(stack, stack_marks)
    pits, target = wide(race.last_pits[seat]), wide(race.last_target[seat])
    return Action(
        race.last_laid[seat], pits, thrown, order, race.last_new_laid[seat], target, new_thrown, marks
    )


@allocating
def _runs(race: Race) -> list[tuple[int, int]]:
    """Every set of cards that goes on from the mover's track, the empty one first."""
    hand, new, seat = race.hands[race.seat], piles.new_hand(race, race.seat), race.seat
    found, pitted = [(bits.NOTHING, bits.NOTHING)], bits.includes(race.pitted, seat)
    if pitted and not bits.count(hand, EXIT):
        return found
    if pitted:
        found.append((bits.one(EXIT), bits.NOTHING))
    shorter = len(found) - 1  # where the runs one card shorter begin
    for progress in range(race.progress[seat], race.rules.laps + 2):
        longer, fit = len(found), runs.fitting(race, bits.all_kinds_in(hand, new), progress)
        for run, new_run in found[shorter:longer]:
            for card in range(ALL_KINDS):
                if bits.includes(fit & bits.all_kinds_in(hand - run, new - new_run), card):
                    printed_card, new_card = bits.one_of_any(card)
                    if (run + printed_card, new_run + new_card) not in found[longer:]:
                        found.append((run + printed_card, new_run + new_card))
        shorter = longer
    return found


@specialised_with_lists
def _plays(race: Race) -> list[Action]:
    hand, seat = race.hands[race.seat], race.seat
    cards = [(bits.NOTHING, 0)]
    if VARIED:
        for card in range(KINDS, ALL_KINDS):
            if bits.count(race.new_hands[seat], card - KINDS) and bits.includes(
                legality.in_a_move(race), card
            ):
                for target in range(race.rules.players if bits.includes(race.rules.on_rival, card) else 1):
                    cards.append((bits.one(card - KINDS), target))
    targets = legality.targets(race) if bits.count(hand, PITSTOP) else bits.NOTHING
    found = []
    for run, new_run in _runs(race)[::-1]:
        for pits in range(targets + 1):
            for new_card, target in cards:
                action = playing(run, pits, new_run + new_card, target)
                if not legality.broken_rule(race, action):
                    found.append(action)
    return found


@allocating
def _add_discards(race: Race, found: list[Action]) -> None:
    hand, new = race.hands[race.seat], piles.new_hand(race, race.seat)
    parts = [(bits.NOTHING, bits.NOTHING)]
    for card in range(ALL_KINDS):
        printed_card, new_card = bits.one_of_any(card)
        for part, new_part in parts[: len(parts) if bits.count_of_any(hand, new, card) else 0]:
            room = race.rules.discard_limit - bits.size(part) - bits.size(new_part)
            for copies in range(1, min(bits.count_of_any(hand, new, card), room) + 1):
                parts.append((part + copies * printed_card, new_part + copies * new_card))
    for part, new_part in parts:
        tops = bits.all_kinds_in(part, new_part)
        while tops:
            found.append(discarding(part, new_part, bits.first_of(tops)))
            tops = bits.but_first(tops)


@allocating
def legal(race: Race) -> list[Action]:
    """Every play, longest run first; then every discard, once for each card that could end on top."""
    found = _plays(race)
    if race.phase == ACTING:
        _add_discards(race, found)
    return found
