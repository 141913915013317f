"""Cards that take effect with nobody's choosing: answers, cards that strike when drawn, and kept ones.

No effect calls a hook, so nothing here is recursive, and every chain ends.
"""

import numpy as np

from simulator.cards import KINDS, NO_CARD, PITSTOP
from simulator.compiler.jit import inlined, out_of_line, wide
from simulator.compiler.records import on_stack
from simulator.kernel import bits, effects, hooks, legality, piles, position
from simulator.kernel.records import PER_SEAT, record
from simulator.kernel.state import Race
from simulator.variants import LARGEST_HAND, MOST_STRIKES

_LONGEST_CHAIN = 1 + 2 * LARGEST_HAND  # two players answer each other, and draw nothing meanwhile
_new_chain = on_stack(record(**dict.fromkeys(("cards", "players", "lie_before"), (np.int8, _LONGEST_CHAIN))))
_new_hands = on_stack(record(kept=PER_SEAT))


@inlined
def _note(race: Race, effect: int, seat: int, card: int) -> None:
    race.latest.unchosen[card - KINDS] += bits.one_for(seat)
    effects.note(race, effect, seat, card, 0)
    if card == race.extra.card and bits.includes(race.extra.holder, seat):
        race.extra.could_play = race.extra.played = True


@out_of_line
def _take_effect(race: Race, effect: int, seat: int, card: int) -> None:
    _note(race, effect, seat, card)
    if legality.allows_card_of(race, seat, card, seat):
        hooks.about_card(race, hooks.AFTER, wide(seat), card, seat)


# ---- in_answer


@inlined
def _answer_to(race: Race, card: int, player: int, seats: int) -> tuple[int, int]:
    """The first of these seats, in order of play, that holds an answer; and its first, or NO_CARD."""
    race.answered = card + 1
    for places in range(1, race.rules.players if race.rules.answers[card] else 0):
        race.peeked, seat = True, position.seat_after(race, player, places)
        held = bits.all_kinds_in(0, race.new_hands[seat]) & race.rules.answers[card]
        while held and bits.includes(seats, seat):
            if legality.allows_card_of(race, seat, bits.first_of(held), player):
                return seat, bits.first_of(held)
            held = bits.but_first(held)
    return 0, NO_CARD


@out_of_line
def _stands(race: Race, card: int, seat: int) -> bool:
    """Whether the mover's card, which lies before a seat, is left uncancelled by a chain of answers."""
    chain, last, player = _new_chain(), 0, wide(race.seat)
    chain.cards[0], chain.players[0], chain.lie_before[0] = card, player, seat
    holder, answer = _answer_to(
        race, card, player, legality.rivals_racing(race) if seat == player else bits.seat_set(seat)
    )
    while answer != NO_CARD:
        piles.take_openly(race, holder, bits.NOTHING, bits.one(answer - KINDS))
        race.new_laid[answer - KINDS] += bits.one_for(holder)
        _note(race, effects.ANSWER, holder, answer)
        last += 1
        chain.cards[last], chain.players[last], chain.lie_before[last] = answer, holder, holder
        player, (holder, answer) = holder, _answer_to(race, answer, holder, bits.seat_set(player))

    stands = True
    for link in range(last, 0, -1):  # the last answer takes effect first
        race.answered, race.answered_before = chain.cards[link - 1] + 1, chain.lie_before[link - 1]
        if stands:
            player, rival = wide(chain.players[link]), wide(chain.players[link - 1])
            hooks.about_card(race, hooks.AFTER, player, wide(chain.cards[link]), rival)
        stands = race.answered != 0
    race.answered = 0
    return stands


@inlined
def left_standing(race: Race, pits: int, card: int, seat: int) -> tuple[int, int]:
    """Of the mover's PITSTOPs and new card, what is not cancelled once rivals have answered."""
    targets = pits
    while targets:
        if not _stands(race, wide(PITSTOP), bits.first_of(targets)):
            pits -= bits.seat_set(bits.first_of(targets))
        targets = bits.but_first(targets)
    return pits, card if card != NO_CARD and _stands(race, card, seat) else NO_CARD


# ---- when_drawn


@out_of_line
def _strike_all(race: Race) -> None:
    while race.strikes_done < race.strike_count:
        seat, card = wide(race.strikes[race.strikes_done, 0]), wide(race.strikes[race.strikes_done, 1])
        race.strikes_done += 1
        _take_effect(race, wide(effects.STRIKE), seat, card)
        effects.draw(race, seat)


@inlined
def strike(race: Race) -> None:
    """Each card that was set aside takes effect and is replaced, in the order in which they were drawn."""
    if race.strikes_done < race.strike_count:
        _strike_all(race)


@inlined
def strikes(race: Race, stack: int, marks: int) -> bool:
    """Whether the card on top of a stack that was drawn is one that strikes."""
    is_one = marks != 0 and bits.includes(race.rules.when_drawn, bits.top_of_any(stack, marks)) != 0
    return is_one and race.strike_count < MOST_STRIKES


@out_of_line
def draw_past_strikes(race: Race, stack: int, marks: int) -> tuple[int, int]:
    """For the turn's own draw: the first card from this one on that does not strike, if there is any."""
    seat = wide(race.seat)
    while strikes(race, stack, marks):
        card = bits.top_of_any(stack, marks)
        effects.note(race, effects.DRAW, seat, card, 0)
        effects.set_aside(race, seat, stack, marks)
        race.strikes_done += 1
        _take_effect(race, wide(effects.STRIKE), seat, card)
        strike(race)
        stack, marks = piles.from_stock(race, seat, 1)
    race.latest.early_effects = race.latest.effect_count
    return stack, marks


# ---- kept


@out_of_line
def at_the_flag(race: Race) -> None:
    """The cards that are in hand now take effect seat by seat, wherever those effects may send them."""
    race.peeked, kept = True, _new_hands().kept
    for seat in range(race.rules.players):
        kept[seat] = bits.new_of_kinds(race.new_hands[seat], race.rules.kept)
    for seat in range(race.rules.players):
        while kept[seat]:
            kind = bits.lowest(kept[seat])
            kept[seat] -= bits.one(kind)
            _take_effect(race, wide(effects.HOLD), seat, KINDS + kind)
    strike(race)
