"""A card as a player knows it who has only its English rule: each sentence is read, and done as it says.

A sentence that this reader does not know is an error, so no words can go unchecked.
"""

import re

from twin import LAPS, BrokenRule, insist
from twin_variants import DataCard

PLAYS = {
    r"Lay {name} on your track in place of (?P<cards>.+)": "on_track",
    r"Play {name} together with a run of yours": "with_run",
    r"Play {name} as an action of its own": "alone",
    r"Play {name} on a rival": "on_rival",
    r"When a rival plays (?P<cards>.+?)( on you)?, lay {name} from your hand before it takes "
    r"effect": "in_answer",
    r"When you draw {name} from the stock, lay it in front of you": "when_drawn",
    r"{name} cannot be played, and each copy in your hand takes effect when the race ends": "kept",
    r"{name} does nothing, and can only be discarded": "none",
}
CONDITIONS = {
    "a rival is ahead of you": "behind",
    "you are in last place (ties count)": "last",
    "you are in the lead (ties count)": "leading",
    "you are in the pit": "pitted",
    "you have started": "started",
    "you have not started": "not_started",
    "that rival is ahead of you": "target_ahead",
}
WHO_NOW = {
    "You": "me",
    "That rival": "target",
    "The next player": "next",
    "The previous player": "previous",
    "Each rival in the lead": "leader",
    "Each rival": "rivals",
    "Each player": "all",
}
WHO_BEFORE = {
    "The player who followed you until the change of direction": "next",
    "The player who preceded you until the change of direction": "previous",
    "Each rival who was in the lead before this card": "leader",
}
_CARDS = r"(a card|(?P<number>\d+) cards)"
STEPS = {
    rf"draws? {_CARDS} from the stock": "draw",
    rf"discards? {_CARDS} at random": "discard",
    rf"loses {_CARDS} to you, at random and face up": "steal",
    r"go(es)? to the pit, if (you|they) have started and not finished": "pit",
    r"leaves? the pit": "free",
    r"discards? (your|their) last (lap|(?P<number>\d+) laps)": "lose_laps",
    r"miss(es)? (your|their) next (turn|(?P<number>\d+) turns)": "skip",
    r"swaps hands with you": "swap_hands",
    r"scores? (?P<number>\d+) points?": "score",
    r"loses? (?P<number>\d+) points?": "lose_points",
    r"takes? an extra turn straight after this one": "go_again_now",
    r"takes? an extra turn after (your|their) next": "go_again_later",
    r"takes? an extra turn: straight after this one if it is (yours|theirs), and otherwise after "
    r"(your|their) next": "go_again",
}
WHOLE_SENTENCES = {
    "Play now goes round the other way": [("You", "reverse", None)],
    "The card that you answer has no effect, and is discarded": [("You", "cancel", None)],
    "You take an extra turn straight after this one, and each rival takes one after their next": [
        ("You", "go_again_now", None),
        ("Each rival", "go_again_later", None),
    ],
    "It has no effect": [],
}


def _items(text):
    return re.split(r",? (?:and|or) |, ", text)


def _meaning(patterns, text):
    for pattern, meaning in patterns.items():
        if match := re.fullmatch(pattern, text):
            return meaning, match.groupdict()
    raise BrokenRule(f"the reader cannot follow '{text}'")


def _steps(sentence):
    if sentence in WHOLE_SENTENCES:
        return WHOLE_SENTENCES[sentence]
    who = max((who for who in WHO_NOW | WHO_BEFORE if sentence.startswith(f"{who} ")), key=len, default="")
    what, parts = _meaning(STEPS, sentence.removeprefix(f"{who} "))
    number = int(parts.get("number") or 1)
    return [(who, "score", -number) if what == "lose_points" else (who, what, number)]


class WordedCard(DataCard):
    def __init__(self, name, copies, rule):
        first, *sentences = rule.removesuffix(".").split(". ")
        play, parts = _meaning({words.format(name=name): play for words, play in PLAYS.items()}, first)
        lines = {"copies": copies, "play": play}
        if play == "in_answer":
            lines["to"] = _items(parts["cards"])
        if play == "on_track":
            places = _items(parts["cards"].replace("any numbered lap", ", ".join(LAPS)))
            lines["as"] = [place.removeprefix("lap ") for place in places]
        if play == "when_drawn":  # the twin replaces it last
            last = sentences.pop() if sentences else ""
            insist(re.fullmatch(r"Then(, whether .*,)? draw another card in its place", last), "no last draw")

        # Nobody chooses to play these two, so a condition can only stop their effect.
        opening = "It takes effect" if play in ("when_drawn", "kept") else "(You may do so|Lay it)"
        if sentences[:1] == ["If it is played on somebody, that must be you"]:
            del sentences[0]
        if sentences and (match := re.fullmatch(f"{opening} only if (?P<all>.+)", sentences[0])):
            lines["when"] = [CONDITIONS[condition] for condition in _items(match["all"])]
            del sentences[0]
        lines["do"] = [step for sentence in sentences for step in _steps(sentence)]
        super().__init__(name, lines)

    def whom(self, race, play, who, me):
        return super().whom(race, play, (WHO_NOW | WHO_BEFORE)[who], me)

    def befall(self, race, play, step, me, players):
        who, what, number = step
        if who in WHO_NOW:  # the present tense must still be true when its step comes
            seats_now = {player.seat for player in self.whom(race, play, who, me)}
            insist(seats_now == {player.seat for player in players}, f"'{who}' is no longer who it was")
        if what in ("go_again_now", "go_again_later"):
            for player in players:
                insist(
                    (player is race.mover) == (what == "go_again_now"), "the extra turn comes at another time"
                )
            what = "go_again"
        super().befall(race, play, (who, what, number), me, players)
