"""The rule of a data card, worded from its data: one sentence for its play, each condition and each step."""

from reports.words.phrases import card_name, listed
from simulator.cards import FINISH, MOST_LAPS, NAMES, PITSTOP, START
from simulator.data_cards import DataCard, Step

# `{n:a card|# cards}` is worded for one or for several once the settings are known: see `Variant.rule`.
# A step has one sentence for the card's player, and one for others, in which {who} is singular.
MESSAGES = {
    "on_track": "Lay {card} on your track in place of {cards}.",
    "with_run": "Lay {card} beside a run.",
    "alone": "Play {card} as an action of its own.",
    "on_rival": "Play {card} on a rival.",
    "in_answer": "When a rival plays {cards}, lay {card} from your hand before it takes effect. "
    "If it is played on somebody, that must be you.",
    "to a PITSTOP": "When a rival plays PITSTOP on you, lay {card} from your hand before it takes effect.",
    "when_drawn": "When you draw {card} from the stock, lay it in front of you, and replace it.",
    "kept": "{card} cannot be played, and each copy in your hand takes effect when the race ends.",
    "none": "{card} does nothing, and can only be discarded.",
    "no steps": "It has no effect.",
    "lap": "lap {lap}",
    "any lap": "any numbered lap",
    "behind": "A rival must be ahead of you.",
    "last": "No rival may be behind you.",
    "leading": "No rival may be ahead of you.",
    "pitted": "You must be in the pit.",
    "started": "You must have started.",
    "not_started": "You must not have started.",
    "target_ahead": "That rival must be ahead of you.",
    "target": "That rival",
    "next": "The next player",
    "leader": "Each rival in the lead",
    "rivals": "Each rival",
    "all": "Each player",
    "you draw": "You draw {n:a card|# cards} from the stock.",
    "draw": "{who} draws {n:a card|# cards} from the stock.",
    "you discard": "You discard {n:a card|# cards} at random.",
    "discard": "{who} discards {n:a card|# cards} at random.",
    "steal": "{who} loses {n:a card|# cards} to you, at random and face up.",
    "you pit": "You go to the pit, if you have started.",
    "pit": "{who} goes to the pit, if they have started.",
    "you free": "You leave the pit.",
    "free": "{who} leaves the pit.",
    "you lose_laps": "You discard your last {n:lap|# laps}.",
    "lose_laps": "{who} discards their last {n:lap|# laps}.",
    "you go_again": "You take an extra turn.",
    "go_again": "{who} takes an extra turn after their next.",
    "you skip": "You miss your next {n:turn|# turns}.",
    "skip": "{who} misses their next {n:turn|# turns}.",
    "you reverse": "Play now goes round the other way.",
    "swap_hands": "{who} changes hands with you.",
    "you score": "You score {n:# point|# points}.",
    "score": "{who} scores {n:# point|# points}.",
    "you cancel": "The card that you answer has no effect, and is discarded.",
}


def wording(card: DataCard) -> str:
    cards = listed([*map(card_name, card.to), *_places(card.stands_for)], "or")
    steps = [_step(step, card.knob_names.get(place)) for place, step in enumerate(card.steps)]
    if not steps and card.play not in ("on_track", "none"):
        steps = [MESSAGES["no steps"]]
    play = MESSAGES["to a PITSTOP" if card.to == (NAMES[PITSTOP],) else card.play].format(
        card=card.name, cards=cards
    )
    return " ".join([play, *(MESSAGES[condition] for condition in card.when), *steps])


def _places(places: tuple[int, ...]) -> list[str]:
    laps = [MESSAGES["lap"].format(lap=each) for each in places if START < each < FINISH]
    start, finish = ([NAMES[end]] * (end in places) for end in (START, FINISH))
    return [*start, *([MESSAGES["any lap"]] if len(laps) == MOST_LAPS else laps), *finish]


def _step(step: Step, knob: str | None) -> str:
    if step.who == "me":
        message = MESSAGES[f"you {step.operation}"]
    else:
        message = MESSAGES[step.operation].replace("{who}", MESSAGES[step.who])
    return message.replace("{n:", f"{{{knob}:")
