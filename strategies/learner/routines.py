"""How the learner keeps to a `Routine`: among the moves that do, it makes the one that it values most."""

from simulator.cards import KINDS
from simulator.compiler.jit import inlined, out_of_line
from simulator.kernel import bits, legality, piles
from simulator.kernel.state import Race
from strategies.learner.choice import Choice, action_of, left_by


@inlined
def _short_of(race: Race, cards: int, copies: int, new: int) -> int:
    """Those of a set of new kinds of which this hand, and what the mover has played, make too few."""
    short = bits.NOTHING
    while cards:
        card, cards = bits.first_of(cards), bits.but_first(cards)
        had = bits.count(race.new_played[race.seat], card - KINDS) + bits.count(new, card - KINDS)
        short |= bits.kind_set(card) * (had < copies)
    return short


@inlined
def wants_top_discard(race: Race, cards: int, copies: int) -> bool:
    lacking = _short_of(race, cards, copies, race.new_hands[race.seat]) if copies else bits.NOTHING
    return bits.includes(lacking, piles.top_discard(race)) != 0


@out_of_line
def best_that_keeps_to(choice: Choice, race: Race, cards: int, copies: int) -> int:
    """No routine stands in the way of a move that ends the race."""
    if not choice.end[choice.best]:
        return choice.best
    due = _short_of(race, cards, copies, bits.NOTHING) if copies else cards
    is_ready = not copies or not _short_of(race, cards, copies, race.new_hands[race.seat])
    best, best_fit = choice.best, -2
    for move in range(choice.count):
        action = action_of(choice, move)
        needed = _short_of(race, cards, copies, left_by(race, action)[1]) if copies else bits.NOTHING
        plays = legality.kinds_played(action) & due != 0
        throws = bits.all_kinds_in(action.thrown, action.new_thrown) & needed != 0
        fit = 1 if plays and is_ready else -1 if plays or throws else 0
        if fit > best_fit or (fit == best_fit and choice.logits[move] > choice.logits[best]):
            best, best_fit = move, fit
    return best
