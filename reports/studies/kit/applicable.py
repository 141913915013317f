"""Decides which sentences of the rule sheet can apply to a game. One that is not named here always does."""

from reports.studies.kit.findings import Kit, is_own_python
from reports.studies.kit.slots import example_run, is_pit_in_play, order_of_effects
from simulator.rules import SETTINGS
from simulator.variants import (
    BY_CHOICE,
    IN_A_MOVE,
    LARGEST_HAND,
    MOST_POINTS,
    MOST_SCORED,
    MOST_STRIKES,
    MOST_TURNS_OWED,
)

_CONDITIONS_OF_PLACE = {"behind", "last", "leading", "target_ahead"}
_BUILT_INS_OF_PLACE = {"slipstream", "last_draws_two", "leaders_burden", "podium", "pit_the_leader"}


def applicable(found: Kit) -> dict[str, bool]:
    conditions = _of_the_game(found) | _of_the_example(found) | _of_new_cards(found) | _of_limits(found)
    return {name: bool(condition) for name, condition in conditions.items()}


def _built_ins(found: Kit) -> set[str]:
    return {variant.name for variant in found.variants if variant.is_built_in}


def _has_own_python(found: Kit) -> bool:
    return any(map(is_own_python, found.variants))


def _of_the_game(found: Kit) -> dict[str, object]:
    rules = found.setup.rules
    has_pit = is_pit_in_play(found)
    has_podium = "podium" in _built_ins(found)
    has_other_action = rules["pitstops"] or found.new_cards("alone", "on_rival")
    decks_differ = len(set(found.decks_by_players.values())) > 1
    return {
        "decks": not decks_differ,
        "decks-by-size": decks_differ,
        "spare-starts": rules["free_start"] and rules["starts"],
        "spare-exits": not has_pit and rules["exits"],
        "upcard": rules["pitstops"] or found.variants,
        "one-action": has_other_action and not rules["combine_plays"],
        "combined-actions": has_other_action and rules["combine_plays"],
        "only-two-actions": not has_other_action,
        **dict.fromkeys(("wild", "spend-wild"), rules["wilds"]),
        "only-laps": rules["wilds"] and "wild_start" not in _built_ins(found),
        **dict.fromkeys(("pitstop", "not-twice", "from-anywhere"), rules["pitstops"]),
        "must-have-started": rules["pitstops"] and not rules["free_start"],
        "pitstop-with-finish": rules["pitstops"] and rules["combine_plays"],
        "discard-order": rules["discard_limit"] != 1,
        "in-the-pit": has_pit,
        "exit": has_pit and rules["exits"],
        "first-finish": not rules["finish_round"],
        **dict.fromkeys(("last-round", "dead-heat"), rules["finish_round"]),
        "finisher-is-safe": rules["finish_round"] and has_pit,
        # People give up long before the limit that the lab sets by default.
        "max_turns": found.setup.count("max_turns") < SETTINGS["max_turns"].default,
        **dict.fromkeys(("win_points", "laps-score"), not has_podium),
        "pit-score": has_pit and not has_podium,
        "title": rules["season_length"] != 1,
    }


def _of_the_example(found: Kit) -> dict[str, object]:
    """A rule in a designer's own Python could forbid any example."""
    has_own_rule = any(
        is_own_python(variant) and not any(setting.play for setting in variant.settings)
        for variant in found.variants
    )
    is_possible = not has_own_rule and all(found.setup.cards_in_play[card] for card, _ in example_run(found))
    return {
        "example-run": is_possible,
        "example-refill": is_possible,
        "example-pitstop": is_possible and found.setup.rules["pitstops"],
        "example-discard": is_possible and not found.setup.rules["pitstops"],
    }


def _of_new_cards(found: Kit) -> dict[str, object]:
    """What a designer's own Python does is not known, so it is taken to need every ruling that it could."""
    rules = found.setup.rules
    unknown = _has_own_python(found)
    built_ins = _built_ins(found)
    operations = set(found.operations)
    cards = [variant.card for variant in found.variants if variant.card]
    whom = {who for card in cards for _, who, _ in card.steps}
    conditions = {condition for card in cards for condition in card.when}
    ways_with_conditions = {card.play for card in cards if card.when}
    answers = found.new_cards("in_answer")
    answered = {name for card in cards for name in card.to}
    shares_a_run = found.new_cards(*(IN_A_MOVE if rules["combine_plays"] else ["with_run"]))
    acts_in_a_run = shares_a_run or any(card.steps for card in cards if card.play == "on_track")
    answers_a_run = answers and (rules["combine_plays"] or unknown or answered & set(shares_a_run))
    answer_steps = {step for card in cards if card.play == "in_answer" for step, _, _ in card.steps}
    return {
        "on-track": found.new_cards("on_track"),
        "with-run": found.new_cards("with_run"),
        "new-action": found.new_cards("alone", "on_rival"),
        "pass-left": "reverse" not in operations,
        **dict.fromkeys(("pass-on", "reverse"), "reverse" in operations),
        "reverse-for-two": "reverse" in operations and 2 in found.decks_by_players,
        "who-can-be-pitted": unknown and "pit" in operations,
        "show-the-pit": is_pit_in_play(found) and operations & {"pit", "free"},
        "contradiction": unknown,
        **dict.fromkeys(("one-new-card", "beside-the-track"), found.new_cards(*IN_A_MOVE)),
        "on-a-finisher": found.new_cards("on_rival") and rules["finish_round"],
        "judged-before": (
            unknown or ways_with_conditions & set(BY_CHOICE) or built_ins & {"slipstream", "pit_the_leader"}
        ),
        "order": order_of_effects(found) and (answers or acts_in_a_run),
        "with-finish": acts_in_a_run,
        "run-stands": answers_a_run and "pit" in (operations if unknown else answer_steps),
        "ahead": (
            unknown
            or "leader" in whom
            or conditions & _CONDITIONS_OF_PLACE
            or built_ins & _BUILT_INS_OF_PLACE
        ),
        "leader": "leader" in whom,
        "neighbours": whom & {"next", "previous"},
        "steps": any(len(card.steps) > 1 for card in cards),
        "several-players": whom & {"leader", "rivals", "all"},
        **dict.fromkeys(("must-answer", "no-refill"), answers),
        "who-answers": answers
        and (unknown or answered - {"PITSTOP", *found.new_cards("on_rival"), *answers}),
        "which-answer": len(answers) > 1,
        "answer-to-answer": answers and (unknown or answered & set(answers)),
        **dict.fromkeys(("when-drawn", "not-drawn"), found.new_cards("when_drawn")),
        "kept": found.new_cards("kept"),
        "kept-condition": "kept" in ways_with_conditions,
        "lost-laps": "lose_laps" in operations,
        "start-is-safe": "lose_laps" in operations and not rules["free_start"],
        "missed-turns": "skip" in operations,
        "extra-turns": "go_again" in operations,
        "extra-not-missed": operations >= {"skip", "go_again"},
        "last-round-turns": rules["finish_round"] and operations & {"skip", "go_again"},
        "card-points": "score" in operations,
    }


def _of_limits(found: Kit) -> dict[str, object]:
    hands = found.setup.rules["opening_hands"]
    assert isinstance(hands, tuple)
    room = LARGEST_HAND - max([found.setup.count("hand_size"), *hands])
    drawn = sum(found.new_cards("when_drawn").values())
    return {
        "largest-hand": _may_exceed(found, room, "draw", "steal")
        or _built_ins(found) & {"swap", "last_draws_two"},
        "most-strikes": drawn > MOST_STRIKES or (drawn and _has_own_python(found)),
        "most-missed": _may_exceed(found, MOST_TURNS_OWED, "skip"),
        "most-extra": _may_exceed(found, MOST_TURNS_OWED, "go_again"),
        "most-points": _may_exceed(found, MOST_POINTS - MOST_SCORED, "score"),  # the rest is the usual score
    }


def _may_exceed(found: Kit, limit: int, *operations: str) -> bool:
    """Return whether the numbers of some kinds of step could add up to more than a limit for one player."""
    if not set(operations) & set(found.operations):
        return False
    total = 0
    for card in (variant.card for variant in found.variants if variant.card):
        amount = 0
        for operation, who, number in card.steps:
            robs_several = operation == "steal" and who in ("leader", "rivals", "all")
            if operation in operations:
                amount += abs(number) * (found.most_players - 1 if robs_several else 1)
        if amount and card.stands_for and "lose_laps" in found.operations:  # it may be laid again and again
            return True
        total += amount * found.new_cards(card.play)[card.name]
    return total > limit or _has_own_python(found)
