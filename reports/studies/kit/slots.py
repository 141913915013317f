"""The figures and the names that fill the sentences of the rule sheet."""

from reports.studies.kit.findings import Kit, is_own_python
from reports.words.cards import printed_name
from reports.words.language import listed, say
from simulator.variants import IN_A_MOVE, LARGEST_HAND, MOST_POINTS, MOST_STRIKES, MOST_TURNS_OWED


def slots_of(found: Kit) -> dict[str, object]:
    rules = found.setup.rules
    effects = order_of_effects(found)

    def names(*ways: str) -> str:
        return listed(map(printed_name, found.new_cards(*ways)), "or")

    return {
        "laps": rules["laps"],
        "hand": rules["hand_size"],
        "free": rules["free_start"],
        "edition": rules["edition"],
        "dealer": "once" if rules["season_length"] == 1 else rules["dealer"],
        "limit": rules["discard_limit"],
        "penalty": rules["pit_penalty"],
        "keeps": rules["pit_keeps_laps"],
        "discards": bool(found.variants and {"cancel", "lose_laps", "discard"} & set(found.operations)),
        "ontrack": names("on_track"),
        "withrun": names("with_run"),
        "actions": names("alone", "on_rival"),
        "moves": listed(map(printed_name, found.new_cards(*IN_A_MOVE))),
        "kinds": len(found.new_cards(*IN_A_MOVE)),
        "answers": names("in_answer"),
        "drawn": names("when_drawn"),
        "kept": names("kept"),
        "order": "; ".join(effects),
        "effects": len(effects),
        "largest": LARGEST_HAND,
        "strikes": MOST_STRIKES,
        "turns": MOST_TURNS_OWED,
        "points": MOST_POINTS,
        **_example(found),
    }


def is_pit_in_play(found: Kit) -> bool:
    return bool(found.setup.rules["pitstops"] or (found.variants and "pit" in found.operations))


def order_of_effects(found: Kit) -> list[str]:
    """Return what can take effect once the cards of a move are down, in its order."""
    rules = found.setup.rules
    answers = found.new_cards("in_answer")
    on_track = found.new_cards("on_track")
    acting_on_track = [
        variant
        for variant in found.variants
        if any(card.knob in on_track for card in variant.settings)
        and (is_own_python(variant) or (variant.card and variant.card.steps))
    ]
    parts = {
        "answers": answers,
        "pitstops": rules["pitstops"] and (answers or rules["combine_plays"]),
        "off-track": found.new_cards(*IN_A_MOVE),
        "on-track": acting_on_track,
    }
    return [say(f"sheet-order.{part}") for part, can_happen in parts.items() if can_happen]


def example_run(found: Kit) -> list[tuple[str, str]]:
    """Return the first few cards of a track, each with the place that it fills. The second is a WILD."""
    setup = found.setup
    most = setup.count("two_laps.most") if "two_laps.most" in setup.rules else setup.count("laps")
    laps = [str(lap + 1) for lap in range(min(most, setup.count("laps")))]
    places = (laps if setup.rules["free_start"] else ["START", *laps])[:3]
    return [
        ("WILD" if index == 1 and setup.rules["wilds"] else place, place)
        for index, place in enumerate(places)
    ]


def _example(found: Kit) -> dict[str, object]:
    """The example is the first turn of a race, after which its player is alone in the lead."""
    setup = found.setup
    hands = setup.rules["opening_hands"]
    dealt = hands[0] if isinstance(hands, tuple) and hands else setup.count("hand_size")
    burden = setup.count("leaders_burden.fewer") if "leaders_burden.fewer" in setup.rules else 0
    run = [
        say("sheet-example-card", card="lap" if card.isdigit() else card, lap=place)
        for card, place in example_run(found)
    ]
    left = dealt + 1 - len(run)
    return {
        "dealt": dealt,
        "run": listed(run),
        "left": left,
        "refill": max(setup.count("hand_size") - burden - left, 0),
    }
