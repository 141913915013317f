"""Names the way in which a move differs from a better one. The catalogs have the table talk."""

from enum import IntEnum, auto

from simulator.cards import EXIT, FINISH, KINDS, PITSTOP, START, WILD
from simulator.compiler.jit import inlined, wide
from simulator.kernel import bits, legality, piles
from simulator.kernel.state import Action, Race
from strategies.learner.holding import top_for_rival


class Flaw(IntEnum):
    NONE = 0
    # Of the draw.
    PASSES_WILD = auto()
    PASSES_NEEDED = auto()
    PASSES_TOOL = auto()
    PASSES_NEW = auto()
    LEAVES_FOR_RIVAL = auto()
    TAKES_TOO_EARLY = auto()
    TAKES_TOOL = auto()
    TAKES_NEW = auto()
    TAKES_USELESS = auto()
    # Of the action.
    MISSES_WIN = auto()
    PLAYS_NEW = auto()
    PLAYS_POOR_NEW = auto()
    HOLDS_NEW = auto()
    THROWS_PLAYABLE_NEW = auto()
    AIMS_NEW_BADLY = auto()
    PITS_TOO_READILY = auto()
    SPARES_RIVAL = auto()
    PITS_WRONG_RIVAL = auto()
    LEAVES_PIT_EARLY = auto()
    STAYS_IN_PIT = auto()
    SPENDS_WILDS = auto()
    HOARDS_WILDS = auto()
    STARTS_EARLY = auto()
    RACES_EARLY = auto()
    HOLDS_BACK = auto()
    THROWS_WILD = auto()
    THROWS_NEEDED = auto()
    THROWS_EXIT = auto()
    THROWS_PITSTOP = auto()
    THROWS_NEW = auto()
    KEEPS_USELESS = auto()
    KEEPS_DISTANT = auto()
    KEEPS_EXIT = auto()
    KEEPS_PITSTOP = auto()
    KEEPS_NEW = auto()
    FEEDS_RIVAL = auto()
    OTHER = auto()


FLAWS = len(Flaw)
OF_THE_DRAW = sum(1 << flaw for flaw in range(Flaw.PASSES_WILD, Flaw.MISSES_WIN))


@inlined
def _needs(race: Race) -> int:
    return race.rules.needs[race.progress[race.seat]]


@inlined
def in_draw(race: Race, took: bool) -> Flaw:
    """When the other pile was the better one."""
    card = piles.top_discard(race)
    if card >= KINDS:
        return Flaw.TAKES_NEW if took else Flaw.PASSES_NEW
    if card > WILD:
        return Flaw.TAKES_TOOL if took else Flaw.PASSES_TOOL
    if card == WILD:
        return Flaw.TAKES_USELESS if took else Flaw.PASSES_WILD
    if bits.count(_needs(race), card) > bits.count(race.hands[race.seat], card):
        return Flaw.TAKES_TOO_EARLY if took else Flaw.PASSES_NEEDED
    return Flaw.TAKES_USELESS if took else Flaw.LEAVES_FOR_RIVAL


@inlined
def _run_length(race: Race, action: Action) -> int:
    """EXIT included."""
    return bits.size(action.laid) + bits.size(legality.new_on_track(race, action))


@inlined
def finishes(race: Race, action: Action) -> bool:
    cards = _run_length(race, action) - bits.includes(race.pitted, race.seat)
    return wide(race.progress[race.seat]) + cards == race.rules.laps + 2


@inlined
def in_action(race: Race, made: Action, better: Action) -> Flaw:
    """The difference that a player would name first."""
    if finishes(race, better) and not finishes(race, made):
        return Flaw.MISSES_WIN
    if made.order and better.order:
        return _in_discard(race, made, better)
    played = bits.without(made.new_laid, better.new_laid)
    unplayed = bits.without(better.new_laid, made.new_laid)
    if played:
        return Flaw.PLAYS_POOR_NEW if _throws_all(race, better, played) else Flaw.PLAYS_NEW
    if unplayed:
        return Flaw.THROWS_PLAYABLE_NEW if _throws_all(race, made, unplayed) else Flaw.HOLDS_NEW
    if made.target != better.target:
        return Flaw.AIMS_NEW_BADLY
    if made.pits != better.pits:
        if not bits.other_than(better.pits, made.pits):
            return Flaw.PITS_TOO_READILY
        return Flaw.PITS_WRONG_RIVAL if bits.other_than(made.pits, better.pits) else Flaw.SPARES_RIVAL
    return _in_run(race, made, better)


@inlined
def _throws_all(race: Race, action: Action, new: int) -> bool:
    """Whether an action discards these new cards, and keeps none of their kinds."""
    return not bits.distinct(race.new_hands[race.seat] - action.new_thrown) & bits.distinct(new)


@inlined
def _in_run(race: Race, made: Action, better: Action) -> Flaw:
    cards, better_cards = _run_length(race, made), _run_length(race, better)
    wilds, better_wilds = bits.count(made.laid, WILD), bits.count(better.laid, WILD)
    if bits.includes(race.pitted, race.seat) and (cards == 0) != (better_cards == 0):
        return Flaw.LEAVES_PIT_EARLY if cards else Flaw.STAYS_IN_PIT
    if cards and not better_cards and not race.progress[race.seat]:
        return Flaw.STARTS_EARLY
    if wilds != better_wilds:
        return Flaw.SPENDS_WILDS if wilds > better_wilds else Flaw.HOARDS_WILDS
    if cards != better_cards:
        return Flaw.RACES_EARLY if cards > better_cards else Flaw.HOLDS_BACK
    return Flaw.OTHER


@inlined
def _in_discard(race: Race, made: Action, better: Action) -> Flaw:
    hand, needs = race.hands[race.seat], _needs(race)
    lost, kept = bits.without(made.thrown, better.thrown), bits.without(better.thrown, made.thrown)
    useful, better_useful = (
        needs & bits.distinct(hand - made.thrown),
        needs & bits.distinct(hand - better.thrown),
    )
    distant = bits.without(useful, better_useful)
    if bits.count(lost, WILD):
        return Flaw.THROWS_WILD
    if bits.without(better_useful, useful):
        return Flaw.THROWS_NEEDED
    if bits.size(bits.between(kept - distant, START, FINISH)) > bits.size(lost):
        return Flaw.KEEPS_USELESS
    if bits.count(lost, EXIT):
        return Flaw.THROWS_EXIT
    if bits.count(lost, PITSTOP):
        return Flaw.THROWS_PITSTOP
    if made.new_thrown != better.new_thrown:
        return Flaw.THROWS_NEW if bits.without(made.new_thrown, better.new_thrown) else Flaw.KEEPS_NEW
    if distant:
        return Flaw.KEEPS_DISTANT
    if bits.count(kept, PITSTOP):
        return Flaw.KEEPS_PITSTOP
    if bits.count(kept, EXIT):
        return Flaw.KEEPS_EXIT
    top = bits.top_of_any(made.order, made.marks)
    return Flaw.FEEDS_RIVAL if top < KINDS and top_for_rival(race, top, 1, race.pitted) else Flaw.OTHER
