"""The default play of new cards, by which a strategy copes with variants that it does not know."""

from simulator.cards import KINDS
from simulator.compiler.functions import natively
from simulator.compiler.jit import inlined, wide
from simulator.kernel import actions, bits, hooks, legality, piles, position, runs
from simulator.kernel.state import PASS, Action, Race


@inlined
def is_unknown(race: Race, card: int) -> bool:
    return card >= KINDS or bits.includes(race.forbidden[race.seat], card) != 0


@inlined
def _new_hand(race: Race) -> int:
    new, forbidden = race.new_hands[race.seat], race.forbidden[race.seat]
    return bits.new_of_kinds(new, ~forbidden) if forbidden else new


@inlined
def _worth_keeping(race: Race, new: int) -> int:
    """Of these new cards, one of each kind, or as many as its variant advises."""
    kinds, kept, seat = bits.distinct(new), bits.NOTHING, wide(race.seat)
    while kinds:
        kind, kinds = bits.lowest(kinds), bits.but_first(kinds)
        wanted = hooks.about_card(race, hooks.COPIES_TO_KEEP, seat, KINDS + kind, seat)
        kept += bits.copies(kind, min(wanted, bits.count(new, kind)))
    return kept


@inlined
def _may_be_forbidden(race: Race, laid: int) -> bool:
    """Quicker than asking the referee, who also checks the printed rules."""
    before = wide(race.progress[race.seat])
    after = before + bits.size(laid) - bits.includes(race.pitted, race.seat)
    restricted = race.forbidden[race.seat] != 0
    return laid != 0 and (
        restricted or not hooks.about_run(race, hooks.ALLOWS, laid, bits.NOTHING, before, after)
    )


@natively
@inlined
def run_for(race: Race, laid: int) -> tuple[int, int]:
    """A forbidden run is cut to its longest allowed start, and a longest one goes on with stand-ins."""
    hand, new = runs.playable(race, race.hands[race.seat]), _new_hand(race)
    stand_ins = bits.new_of_kinds(new, race.rules.on_track) if new else new
    if stand_ins and race.rules.hooked[hooks.COPIES_TO_KEEP]:  # one that is not worth keeping is not laid
        stand_ins = bits.of_kinds(stand_ins, bits.kinds_in(_worth_keeping(race, stand_ins)))
    if stand_ins and runs.may_stand_in(race, hand, stand_ins) and laid == runs.longest(race, hand):
        return runs.longest_allowed(race, hand, stand_ins)
    if (
        _may_be_forbidden(race, laid)
        and legality.broken_rule(race, actions.playing(laid, 0, 0, 0)) == legality.FORBIDDEN
    ):
        return runs.longest(race, laid), bits.NOTHING
    return laid, bits.NOTHING


@natively
@inlined
def with_new_card(race: Race, action: Action) -> Action:
    """Add a card beside a run; or in place of a discard, play one alone or on the leading rival."""
    rules, races = race.rules, action.laid | action.new_laid != 0
    if not race.new_hands[race.seat] or (action.pits and not races):
        return action
    cards = bits.all_kinds_in(0, _new_hand(race)) & (
        rules.with_run if races else rules.alone | rules.on_rival
    )
    while cards:
        card, cards = bits.first_of(cards), bits.but_first(cards)
        aimed = bits.includes(rules.on_rival, card)
        seats = legality.rivals_racing(race) if aimed else bits.seat_set(race.seat)
        while seats:
            seat = wide(position.furthest_ahead(race, seats) if aimed else race.seat)
            advised = hooks.about_card(race, hooks.WORTH_PLAYING, wide(race.seat), card, seat)
            if advised and legality.allows_card(race, card, seat):
                new_laid = action.new_laid + bits.one(card - KINDS)
                return actions.playing(action.laid, action.pits, new_laid, seat * aimed)
            seats = bits.other_than(seats, bits.seat_set(seat))
    return action


@natively
@inlined
def spares(race: Race) -> tuple[int, int]:
    """Every card that is forbidden to the mover, and the new cards that are not worth keeping."""
    hand, new = race.hands[race.seat], race.new_hands[race.seat]
    return hand - runs.playable(race, hand), new - _worth_keeping(race, _new_hand(race))


@natively
@inlined
def with_spares(race: Race, discard: Action) -> Action:
    """The spares go first and lowest, and then as much of the strategy's own discard as there is room for."""
    (spare, new_spare), limit = spares(race), race.rules.discard_limit
    if not spare | new_spare and not runs.playable(race, race.hands[race.seat]):
        new = race.new_hands[race.seat]  # one must go, and one that is kept for the flag goes last
        new_spare = bits.first(bits.new_of_kinds(new, ~race.rules.kept) or new, 1)
    if not spare | new_spare or (discard.order and legality.broken_rule(race, discard)):
        return discard
    new_spare = bits.first(new_spare, min(limit, bits.MOST_IN_A_WORD))
    spare = bits.first(spare, min(limit - bits.size(new_spare), bits.MOST_IN_A_WORD))
    action = actions.and_discarding(PASS, spare, new_spare)
    room = min(limit, piles.cards_held(race, race.seat)) - bits.height(action.order)
    for depth in range(min(bits.height(discard.order), room) - 1, -1, -1):
        hand, new = bits.one_of_any(bits.at_depth(discard.order, discard.marks, depth))
        action = actions.and_discarding(action, hand, new)
    return action
