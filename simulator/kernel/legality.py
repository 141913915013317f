"""Which rule an action would break. Asking changes nothing."""

from simulator.cards import EXIT, KINDS, NO_CARD, PITSTOP
from simulator.compiler.jit import inlined, wide
from simulator.kernel import bits, hooks, piles, runs
from simulator.kernel.state import ACTING, VARIED, Action, Race, specialised

RULES_BROKEN = (
    "",
    "a turn is one draw, and then one action",
    "a player who holds a card must race, pit or discard",
    "only cards in the hand can be played",
    "a player who races or pits may not discard in the same turn",
    "a discard may hold no more cards than discard_limit",
    "racing and pitting may not share a turn without combine_plays",
    "only a rival who has started, and is neither pitted nor finished, can be pitted",
    "a pitted player must lay one EXIT PIT before racing, and nobody else may lay one",
    "a run goes on from the track in order, and a WILD stands only for a numbered lap",
    "a move holds at most one new card that is not laid on the track",
    "that card is laid only beside a run",
    "that card takes the whole turn without combine_plays",
    "that card is played on a rival who has not finished",
    "a variant forbids that play",
    "the discard pile is empty",
    "that card cannot be played from the hand in your turn, and can only be discarded",
)
(
    NONE,
    OUT_OF_ORDER,
    MUST_ACT,
    NOT_IN_HAND,
    DISCARD_AND_PLAY,
    DISCARD_TOO_LARGE,
    RACE_AND_PIT,
    BAD_TARGET,
    BAD_EXIT,
    BAD_RUN,
    TWO_NEW_CARDS,
    NO_RUN_BESIDE,
    NOT_ALONE,
    BAD_RIVAL,
    FORBIDDEN,
    EMPTY_PILE,
    NOT_PLAYABLE,
) = range(len(RULES_BROKEN))


@inlined
def targets(race: Race) -> int:
    """The seats that the printed rules let the mover pit."""
    return bits.other_than(race.started, race.pitted | race.finished | bits.seat_set(race.seat))


@inlined
def rivals_racing(race: Race) -> int:
    return bits.other_than(bits.seat_set(race.rules.players) - 1, race.finished | bits.seat_set(race.seat))


@specialised
def allowed_targets(race: Race) -> int:
    """The same as `targets`, less those that a variant protects."""
    seats = targets(race)
    if VARIED:
        left = seats
        while left:
            if not allows_card(race, PITSTOP, bits.first_of(left)):
                seats = bits.other_than(seats, bits.seat_set(bits.first_of(left)))
            left = bits.but_first(left)
    return seats


@inlined
def allows_card(race: Race, card: int, seat: int) -> bool:
    return allows_card_of(race, wide(race.seat), card, seat)


@inlined
def allows_card_of(race: Race, player: int, card: int, seat: int) -> bool:
    forbidden = bits.includes(race.forbidden[player], card)
    return not forbidden and hooks.about_card(race, hooks.ALLOWS, player, card, seat) != 0


@inlined
def in_a_move(race: Race) -> int:
    """The set of new kinds that a player may choose to play off the track."""
    return race.rules.with_run | race.rules.alone | race.rules.on_rival


@specialised
def new_on_track(race: Race, action: Action) -> int:
    if VARIED and action.new_laid:
        return bits.new_of_kinds(action.new_laid, race.rules.on_track)
    return bits.NOTHING


@inlined
def card_played(race: Race, action: Action) -> tuple[int, int]:
    """The new card that an action plays off the track, or NO_CARD, and the seat that it will lie before."""
    played = action.new_laid - new_on_track(race, action)
    if not played:
        return NO_CARD, 0
    card = KINDS + bits.lowest(played)
    return card, action.target if bits.includes(race.rules.on_rival, card) else wide(race.seat)


@specialised
def _in_run(race: Race, laid: int, new: int) -> int:
    exits, pitted = bits.count(laid, EXIT), bits.includes(race.pitted, race.seat)
    cards, before = laid - pitted * bits.one(EXIT), wide(race.progress[race.seat])
    if exits == pitted and not new and runs.follows_print(race, cards, before):
        return NONE
    if VARIED and exits >= pitted and runs.arrange(race, cards, new, before)[0]:
        return NONE
    return BAD_RUN if exits == pitted else BAD_EXIT


@inlined
def _in_new_card(race: Race, action: Action, races: bool) -> int:
    card, seat = card_played(race, action)
    if card == NO_CARD:
        return NONE
    if bits.size(action.new_laid - new_on_track(race, action)) > 1:
        return TWO_NEW_CARDS
    if not bits.includes(in_a_move(race), card):
        return NOT_PLAYABLE
    if bits.includes(race.rules.with_run, card):
        return NONE if races else NO_RUN_BESIDE
    if (races or action.pits != 0) and not race.rules.combine_plays:
        return NOT_ALONE
    if bits.includes(race.rules.on_rival, card) and not bits.includes(rivals_racing(race), seat):
        return BAD_RIVAL
    return NONE


@inlined
def _is_forbidden(race: Race, action: Action) -> bool:
    forbidden = race.forbidden[race.seat]
    if forbidden and forbidden & bits.all_kinds_in(action.laid, action.new_laid):
        return True
    if action.pits and bits.other_than(action.pits, allowed_targets(race)):
        return True
    card, seat = card_played(race, action)
    if card != NO_CARD and not allows_card(race, card, seat):
        return True
    new, before = new_on_track(race, action), wide(race.progress[race.seat])
    after = before + bits.size(action.laid) + bits.size(new) - bits.includes(race.pitted, race.seat)
    return action.laid | new != 0 and not hooks.about_run(race, hooks.ALLOWS, action.laid, new, before, after)


@inlined
def spent(action: Action) -> int:
    """The printed cards that leave the hand."""
    return action.laid + action.thrown + bits.headcount(action.pits) * bits.one(PITSTOP)


@inlined
def kinds_played(action: Action) -> int:
    return bits.all_kinds_in(action.laid, action.new_laid) | (action.pits != 0) * bits.kind_set(PITSTOP)


@specialised
def broken_rule(race: Race, action: Action) -> int:
    hand, new_hand = race.hands[race.seat], piles.new_hand(race, race.seat)
    plays = action.laid | action.pits | action.new_laid
    if race.phase != ACTING:
        return OUT_OF_ORDER
    if not bits.contains(new_hand, action.new_laid | action.new_thrown):
        return DISCARD_AND_PLAY if plays and action.order else NOT_IN_HAND
    if action.order:
        if plays:
            return DISCARD_AND_PLAY
        if bits.height(action.order) > race.rules.discard_limit:
            return DISCARD_TOO_LARGE
        return NONE if bits.contains(hand, action.thrown) else NOT_IN_HAND
    if not plays:
        return MUST_ACT if hand | new_hand else NONE
    new = new_on_track(race, action)
    if action.pits:
        if action.laid | new and not race.rules.combine_plays:
            return RACE_AND_PIT
        if bits.other_than(action.pits, targets(race)):
            return BAD_TARGET
    broken = _in_run(race, action.laid, new) if action.laid | new else NONE
    if broken:
        return broken
    # In two steps, since a run of stand-ins and the pits could together overflow a count.
    if (VARIED and not bits.contains(hand, action.laid)) or not bits.contains(hand, spent(action)):
        return NOT_IN_HAND
    if VARIED:
        broken = _in_new_card(race, action, action.laid | new != 0)
        return FORBIDDEN if not broken and _is_forbidden(race, action) else broken
    return NONE
