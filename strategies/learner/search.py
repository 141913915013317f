"""Which moves the learner weighs: every sensible play, and the discards that a short greedy search finds."""

from simulator.cards import ALL_KINDS, EXIT, FINISH, KINDS, MOST_LAPS, NO_CARD, PITSTOP, START, WILD
from simulator.compiler.functions import natively
from simulator.compiler.jit import inlined, wide
from simulator.kernel import actions, bits, hooks, legality, piles, position, rng, runs
from simulator.kernel.state import PASS, VARIED, Action, Race, specialised, specialised_out_of_line
from strategies.learner import layout, routines
from strategies.learner.choice import (
    Choice,
    action_of,
    clear,
    look,
    new_choice,
    offer_discard,
    offer_holding,
    offer_play,
    settle,
    top_of,
)
from strategies.learner.holding import Holding, as_printed, top_for_rival
from strategies.learner.survey import class_of

PATIENCE = 30  # rounds, after which a race counts as stalled
STOCK, PILE = range(2)  # the moves of a choice of draw


@inlined
def is_stalled(race: Race) -> bool:
    return race.turn > PATIENCE * race.rules.players


@specialised
def _longest(race: Race, hand: int, new: int) -> tuple[int, int]:
    if VARIED and new and race.rules.on_track:
        usable = bits.new_of_kinds(new, race.rules.on_track & ~race.forbidden[race.seat])
        return runs.longest_allowed(race, runs.playable(race, hand), usable)
    return runs.longest(race, runs.playable(race, hand)), bits.NOTHING


@inlined
def _finishes(race: Race, run: int, new_run: int) -> bool:
    cards = bits.size(run) + bits.size(new_run) - bits.includes(race.pitted, race.seat)
    return race.progress[race.seat] + cards == race.rules.laps + 2


@specialised_out_of_line
def _offer_with(choice: Choice, race: Race, run: int, new_run: int) -> None:
    """A run, or none, with each set of PITSTOPs and each new card that could go with it."""
    races = run | new_run != 0
    pitstops = bits.count(runs.playable(race, race.hands[race.seat]), PITSTOP) - bits.count(run, PITSTOP)
    pits = targets = legality.targets(race) if pitstops and (race.rules.combine_plays or not races) else 0
    while True:
        if bits.headcount(pits) <= pitstops:
            if races or pits:
                offer_play(choice, race, actions.playing(run, pits, new_run, 0))
            if VARIED:
                _offer_new_cards(choice, race, run, pits, new_run)
        if not pits:
            break
        pits = bits.next_subset(pits, targets)


@inlined
def _offer_new_cards(choice: Choice, race: Race, run: int, pits: int, new_run: int) -> None:
    cards = bits.all_kinds_in(0, race.new_hands[race.seat]) & legality.in_a_move(race)
    while cards:
        card, cards = bits.first_of(cards), bits.but_first(cards)
        for target in range(race.rules.players if bits.includes(race.rules.on_rival, card) else 1):
            offer_play(choice, race, actions.playing(run, pits, new_run + bits.one(card - KINDS), target))


@specialised
def _offer_shorter_runs(choice: Choice, race: Race, longest: int, new_longest: int) -> None:
    """Each that saves a stand-in; and where a variant may reward it, every one."""
    progress, every = wide(race.progress[race.seat]), False
    if VARIED:
        beside = bits.new_of_kinds(race.new_hands[race.seat], race.rules.with_run)
        every = hooks.anyone_heeds(race, hooks.AFTER, NO_CARD) | race.rules.hooked[hooks.HAND_SIZE] != 0
        every = every or (beside != 0 and race.rules.hooked[hooks.AFTER] != 0)
    if not (every or new_longest or bits.without(longest, race.rules.needs[progress] + bits.one(EXIT))):
        return
    run, new_run = bits.includes(race.pitted, race.seat) * bits.one(EXIT), bits.NOTHING
    while run != longest or new_run != new_longest:
        card = runs.next_card(race, longest - run, new_longest - new_run, progress)
        if card == NO_CARD:
            break
        if run | new_run and (every or card != runs.due_at(race, progress)):
            _offer_with(choice, race, run, new_run)
        printed_card, new_card = bits.one_of_any(card)
        run, new_run, progress = run + printed_card, new_run + new_card, progress + 1


@inlined
def _safest(race: Race, hand: int, new: int) -> int:
    """Of these cards, the one that the next player is least likely to want."""
    rival = position.seat_after(race, wide(race.seat), 1)
    needs, track = race.rules.needs[race.progress[rival]], bits.between(bits.distinct(hand), START, FINISH)
    safe = track & ~needs
    safe = safe or track & bits.distinct(race.taken[rival])
    safe = safe or track & bits.distinct(race.declined[rival])
    safe = safe or bits.between(hand, PITSTOP, PITSTOP)
    safe = safe or bits.between(track, min(race.progress[rival] + 3, MOST_LAPS + 1), MOST_LAPS)
    safe = safe or bits.between(hand, EXIT, EXIT) * (1 - bits.includes(race.pitted, rival))
    safe = safe or track or hand
    return bits.highest(safe) if safe else KINDS + bits.highest(new)


@inlined
def _thrown(hand: int, new: int, top: int) -> Action:
    """A discard as far as its worth goes. The order under its top card is left until it is played."""
    order, marks = bits.push_any(bits.NOTHING, bits.NOTHING, top)
    return Action(0, 0, hand, order, 0, 0, new, marks)


@inlined
def playable(choice: Choice, move: int) -> Action:
    action = action_of(choice, move)
    if action.order:
        return actions.discarding(
            action.thrown, action.new_thrown, bits.top_of_any(action.order, action.marks)
        )
    return action


@specialised_out_of_line
def _try(choice: Choice, race: Race, best: int, hand: int, new: int) -> int:
    """Offer a discard, if it is one. Returns the better of it and the move `best`, which may be -1."""
    if not 0 < bits.size(hand) + bits.size(new) <= race.rules.discard_limit:
        return best
    move = offer_discard(choice, race, _thrown(hand, new, _safest(race, hand, new)))
    return move if best < 0 or choice.logits[move] > choice.logits[best] else best


@inlined
def _try_throwing(choice: Choice, race: Race, best: int, card: int) -> int:
    """One card more; at the limit, in place of the lowest."""
    printed_card, new_card = bits.one_of_any(card)
    if best < 0:
        return _try(choice, race, best, printed_card, new_card)
    hand, new = action_of(choice, best).thrown, action_of(choice, best).new_thrown
    if hand and bits.size(hand) + bits.size(new) == race.rules.discard_limit:
        hand -= bits.one(bits.lowest(hand))
    return _try(choice, race, best, hand + printed_card, new + new_card)


@inlined
def _dead(race: Race) -> int:
    """The printed cards that the track can do without, the tools among them."""
    hand, seat = runs.playable(race, race.hands[race.seat]), race.seat
    needs = race.rules.needs[race.progress[seat]]
    wilds = min(bits.count(hand, WILD), bits.size(bits.between(needs, 1, MOST_LAPS)))
    exits = min(bits.count(hand, EXIT), bits.includes(race.pitted, seat))
    return race.hands[seat] - (bits.distinct(hand) & needs) - wilds * bits.one(WILD) - exits * bits.one(EXIT)


@specialised
def _search_discards(choice: Choice, race: Race) -> None:
    """From the dead cards: add needed laps from the far end while that helps, then try each other kind."""
    hand, dead, limit = race.hands[race.seat], _dead(race), race.rules.discard_limit
    needed = bits.between(hand - dead, START, FINISH)
    room, blanks = min(limit, bits.MOST_IN_A_WORD), bits.NOTHING
    if VARIED:
        blanks = bits.first(bits.new_of_kinds(race.new_hands[race.seat], race.rules.blanks), room)
    best = _try(choice, race, -1, bits.first(dead, room - bits.size(blanks)), blanks)
    laps = bits.between(needed, 1, MOST_LAPS) if bits.size(dead) < limit else bits.NOTHING
    while laps:
        before, best = best, _try_throwing(choice, race, best, bits.highest(laps))
        laps = laps - bits.one(bits.highest(laps)) if best != before else bits.NOTHING
    if bits.count(needed, FINISH) and bits.size(dead) < limit:
        best = _try_throwing(choice, race, best, FINISH)
    for card in range(KINDS, ALL_KINDS if VARIED and race.new_hands[race.seat] else 0):
        for _ in range(bits.count(race.new_hands[race.seat] - blanks, card - KINDS)):
            before, best = best, _try_throwing(choice, race, best, card)
            if best == before:
                break
    if best < 0:
        best = _try(choice, race, best, bits.one(bits.highest(hand)), 0)
    for tool in (EXIT, PITSTOP):
        for _ in range(min(bits.count(action_of(choice, best).thrown, tool), 2)):
            before, thrown = best, action_of(choice, best)
            best = _try(choice, race, best, thrown.thrown - bits.one(tool), thrown.new_thrown)
            if best == before:
                break

    # If the best move is a discard whose top card may help the next player, try the others on top.
    chosen = action_of(choice, best)
    top = bits.top_of_any(chosen.order, chosen.marks)
    if best == choice.best and top < KINDS and top_for_rival(race, top, 1, race.pitted):
        tops = bits.other_than(bits.all_kinds_in(chosen.thrown, chosen.new_thrown), bits.kind_set(top))
        _offer_tops(choice, race, chosen.thrown, chosen.new_thrown, tops)


@inlined
def _offer_tops(choice: Choice, race: Race, hand: int, new: int, tops: int) -> None:
    while tops:
        offer_discard(choice, race, _thrown(hand, new, bits.first_of(tops)))
        tops = bits.but_first(tops)


@inlined
def _offer_single_discards(choice: Choice, race: Race) -> None:
    """Each kind in turn. A dead card that is of no use to the next player either rules out the live ones."""
    hand, new, dead = race.hands[race.seat], piles.new_hand(race, race.seat), _dead(race)
    rival = position.seat_after(race, wide(race.seat), 1)
    harmless = bits.between(bits.distinct(dead), START, FINISH) & ~race.rules.needs[race.progress[rival]]
    kinds = bits.all_kinds_in(
        harmless if harmless else hand - bits.between(hand - dead, WILD, WILD) or hand, new
    )
    while kinds:
        card, kinds = bits.first_of(kinds), bits.but_first(kinds)
        printed_card, new_card = bits.one_of_any(card)
        offer_discard(choice, race, _thrown(printed_card, new_card, card))


@specialised_out_of_line
def weigh_actions(choice: Choice, race: Race, network: int, titles: bool) -> None:
    hand, new = race.hands[race.seat], piles.new_hand(race, race.seat)
    run, new_run = _longest(race, hand, new)
    races, finishes = run | new_run != 0, _finishes(race, run, new_run)
    clear(choice, network, titles, layout.ACTION)
    if finishes and not titles and not race.rules.finish_round:
        settle(choice, actions.playing(run, 0, new_run, 0), 1.0)
        return
    look(choice, race)
    if races:
        _offer_with(choice, race, run, new_run)
    # A stalled race must move. So must a player who can finish, or who has only points left to play for.
    if choice.count and (is_stalled(race) or (not titles and (finishes or race.finished != 0))):
        return
    luck = rng.stream(hand + new, race.turn)
    if not hand | new:
        offer_holding(
            choice, race, PASS, Holding(0, 0, wide(race.progress[race.seat]), race.pitted, top_of(race), 0), 0
        )
    elif is_stalled(race) and rng.below(luck, 3) == 0:  # to break up any hoard
        card = bits.card_at(hand, new, rng.below(rng.advance(luck), bits.size(hand) + bits.size(new)))
        _try_throwing(choice, race, -1, card)
    else:
        if races:
            _offer_shorter_runs(choice, race, run, new_run)
        if new or bits.count(hand, PITSTOP):
            _offer_with(choice, race, 0, 0)
        if race.rules.discard_limit == 1:
            _offer_single_discards(choice, race)
        else:
            _search_discards(choice, race)


@specialised
def _is_of_interest(race: Race, card: int) -> bool:
    """To the mover; or to the next player, if a run would leave it lying there."""
    hand, seat = race.hands[race.seat], wide(race.seat)
    if card >= WILD:
        return not bits.includes(race.forbidden[seat] | (race.rules.blanks if VARIED else 0), card)
    if bits.count(race.rules.needs[race.progress[seat]], card) and not bits.count(hand, card):
        return True
    rival = position.seat_after(race, seat, 1)
    wanted = bits.count(race.rules.needs[race.progress[rival]], card) != 0
    return wanted and _is_a_threat(race, rival) and runs.longest(race, runs.playable(race, hand)) != 0


@inlined
def _is_a_threat(race: Race, seat: int) -> bool:
    return race.rules.players == 2 or race.rules.laps + 2 - race.progress[seat] <= 5


@specialised
def _is_plainly_good(race: Race, card: int, run_with_it: int) -> bool:
    """A WILD, or a card that makes this turn's run longer. The network would all but always take it."""
    if card == START or card > WILD or (VARIED and race.rules.heeded[NO_CARD + 1] != 0):
        return False  # a variant's code may punish any play
    if card == WILD and race.progress[race.seat] < race.rules.laps:
        return True
    run, _ = _longest(race, race.hands[race.seat], piles.new_hand(race, race.seat))
    return bits.size(run_with_it) > bits.size(run)


@specialised_out_of_line
def weigh_draws(choice: Choice, race: Race, network: int, titles: bool) -> bool:
    """Whether to take the top discard. The choice is left empty if that needs no thought."""
    seat, card = wide(race.seat), piles.top_discard(race)
    hand, new, (printed_card, new_card) = race.hands[seat], piles.new_hand(race, seat), bits.one_of_any(card)
    clear(choice, network, titles, layout.DRAW)
    if not _is_of_interest(race, card):
        return False
    run, new_run = _longest(race, hand + printed_card, new + new_card)
    if is_stalled(race):
        return (run, new_run) != _longest(race, hand, new)
    if (not titles and _finishes(race, run, new_run)) or _is_plainly_good(race, card, run):
        return True

    look(choice, race)
    progress, in_pit = wide(race.progress[seat]), bits.includes(race.pitted, seat)
    like = as_printed(choice.supply, card) if VARIED and card >= KINDS else card
    kind = class_of(race, like, progress, hand, in_pit)
    source = layout.SOURCE + 2 * kind + in_pit
    below = wide(race.pile[race.pile_size - 2]) if race.pile_size > 1 else NO_CARD
    offer_holding(choice, race, PASS, Holding(hand, new, progress, race.pitted, card, 1), source)
    taken = Holding(hand + printed_card, new + new_card, progress, race.pitted, below, 0)
    offer_holding(choice, race, PASS, taken, source + 2 * layout.CLASSES)
    return choice.best == PILE


@specialised
def is_collecting(race: Race, cards: int, copies: int) -> bool:
    """Whether a routine takes the top discard."""
    return VARIED and cards != 0 and not is_stalled(race) and routines.wants_top_discard(race, cards, copies)


@specialised
def move_to_make(choice: Choice, race: Race, cards: int, copies: int) -> int:
    if VARIED and cards and not is_stalled(race):
        return routines.best_that_keeps_to(choice, race, cards, copies)
    return choice.best


@natively
@inlined
def takes_discard(race: Race, network: int, titles: bool, cards: int, copies: int) -> bool:
    """`cards` and `copies` are its routine, if it has one."""
    return is_collecting(race, cards, copies) or weigh_draws(new_choice(), race, network, bool(titles))


@natively
@inlined
def best_action(race: Race, network: int, titles: bool, cards: int, copies: int) -> Action:
    choice = new_choice()
    weigh_actions(choice, race, network, bool(titles))
    return playable(choice, move_to_make(choice, race, cards, copies))
