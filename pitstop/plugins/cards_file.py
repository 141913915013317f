"""Reads data cards: from a cards file, from a `cards:` block elsewhere, or written out in braces."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from pitstop.yaml_file import FileError, Node, Walker, missing_space, read_tree, tree_of
from reports.words.cards import in_english
from simulator.cards import FINISH, NAMES, START
from simulator.data_cards import CONDITIONS, MOST_STEPS, OPERATIONS, WHO, DataCard, Step
from simulator.errors import PitstopError, did_you_mean
from simulator.rules import TAKEN_NAMES
from simulator.values import Choice, Integer, Option, folded, key_of, split
from simulator.variants import IN_A_MOVE, MOST_COPIES, WAYS_TO_PLAY, NewCard, Variant
from strategies.variants import BUILT_IN_VARIANTS

FORMAT = 1
_KEYS = ("copies", "play", "when", "do", "as", "to", "text")
_NAME = re.compile(r'(?!\d+$)[^,;:=()\[\]{}|#"\\/]{1,30}')
_MOST_LETTERS = 1000  # of a text
_STEP = re.compile(r"(?P<operation>.*?)\s*(?P<number>[-+\u2212]?\s*[\d.]+)?", re.DOTALL)
_LAPS = range(START + 1, FINISH)
_PLACES = {key_of(NAMES[card]): [card] for card in range(FINISH + 1)} | {"laps": list(_LAPS)}
AIMED = ("on_rival", "in_answer")
# Which ways of playing a card need a key, and which take it.
_NEEDED_BY = {"as": "on_track", "to": "in_answer"}
TAKEN_BY = {key: (play,) for key, play in _NEEDED_BY.items()} | dict.fromkeys(
    ("when", "do"), WAYS_TO_PLAY[:-1]
)


def cards_in_file(path: Path) -> list[Variant]:
    reader, cards = CardReader(), []
    with reader.reporting(path):
        root = read_tree(path)
        parts = {
            name: value
            for name, (_, value) in reader.entries(root, "A cards file", ("format", "cards")).items()
        }
        reader.check_format(parts.get("format"), FORMAT)
        if "cards" in parts or not reader.faults:
            cards = reader.cards(parts.get("cards", Node(root.line)))
    return [card.variant(f"{path}:{card.name}", in_english, text) for card, text in cards]


def cards_written_out(given: str | Mapping[str, Any]) -> list[Variant]:
    """`{NITRO: {copies: 4, play: with_run, do: draw 2}}`, as text or from Python."""
    # As text, each card of a block travels on its own, so it may answer one that it cannot see.
    reader, cards = CardReader(sees_all=not isinstance(given, str)), []
    with reader.reporting():
        cards = reader.cards(tree_of(given if isinstance(given, str) else json.dumps(given, default=str)))
    return [card.variant(_written_out(card, text), in_english, text) for card, text in cards]


def _written_out(card: DataCard, text: str) -> str:
    """What `--variant` calls a card that has no file of its own."""
    steps = list(map(str, card.steps))
    places = [NAMES[place] for place in card.stands_for]
    lists = {"when": card.when, "as": places, "to": list(map(_quoted, card.to)), "do": steps}
    parts = [f"copies: {card.copies}", f"play: {card.play}"]
    parts += [f"{key}: [{', '.join(items)}]" for key, items in lists.items() if items]
    parts += [f"text: {_quoted(text)}"] if text else []
    return f"{{{_quoted(card.name)}: {{{', '.join(parts)}}}}}"


def _quoted(text: str) -> str:
    """Brackets are spelt as codes, since lists of variants are cut by counting them."""
    if re.fullmatch(r"\w[\w -]*", text) and text != "null":
        return text
    return re.sub(r"[][(){}]", lambda it: f"\\u{ord(it[0]):04x}", json.dumps(text, ensure_ascii=False))


def answerable(ways: Mapping[str, str]) -> dict[str, str]:
    """What `to` may name, among PITSTOP, the built-in cards, and these with their ways of play."""
    built_in = (each for variant in BUILT_IN_VARIANTS.values() for each in variant.knobs.items())
    known = {"PITSTOP": "on_rival"} | {key: it.play for key, it in built_in if isinstance(it, NewCard)}
    return {folded(key): key for key, play in {**known, **ways}.items() if play in (*IN_A_MOVE, "in_answer")}


def check_answerable(name: str, ways: Mapping[str, str]) -> str:
    """The card that `to` names."""
    if folded(name) not in (known := answerable(ways)):
        hint = did_you_mean(name, known.values())
        raise PitstopError(
            f"'{name}' is no card that a rival plays off the track, so none can answer it. {hint}"
        )
    return known[folded(name)]


class CardReader(Walker):
    def __init__(self, sees_all: bool = True) -> None:
        super().__init__()
        self._sees_all = sees_all

    def cards(self, block: Node) -> list[tuple[DataCard, str]]:
        """Each with the designer's own text. They are fit for use only if no fault was noted."""
        named = self.entries(block, "cards", spelling=folded).values()
        if not named and not self.faults:
            raise FileError(block.line, "Under 'cards:' give at least one card, as `pitstop init` shows.")
        bodies = {key: self.entries(body, f"The card {key.text}", _KEYS) for key, body in named}
        ways = {key: self._read(parts, "play", Choice(WAYS_TO_PLAY), "none") for key, parts in bodies.items()}
        by_name = {key.text or "": play or "on_rival" for key, play in ways.items()}
        return [self._card(key, parts, ways[key], by_name) for key, parts in bodies.items() if ways[key]]

    def written_out(self, block: Node) -> list[str]:
        """What `--variant` would call each card of a block; none, if any is at fault."""
        cards = self.cards(block)
        return [] if self.faults else [_written_out(*each) for each in cards]

    def _read(self, parts: Mapping[str, tuple[Node, Node]], name: str, kind: Any, default: Any) -> Any:
        """None if it is at fault."""
        if name not in parts:
            return default
        with self.at(parts[name][0]):
            return Option(name, None, kind, "").read(self.raw(parts[name][1]))
        return None

    def _card(
        self, key: Node, parts: Mapping[str, tuple[Node, Node]], play: str, ways: Mapping[str, str]
    ) -> tuple[DataCard, str]:
        name, faults = " ".join((key.text or "").split()), self.faults
        self._check_name(key, name)
        for part, plays in TAKEN_BY.items():
            if part in parts and play not in plays:
                self.note(parts[part][0].line, f"'{part}' goes only with a play of {' or '.join(plays)}.")
        for part in ("copies", *(part for part, needing in _NEEDED_BY.items() if needing == play)):
            if part not in parts and not any(f"card {key.text} " in message for _, message in faults):
                self.note(key.line, f"{name} needs a line '{part}:', as `pitstop init` shows.")
        values = {part: value for part, (_, value) in parts.items()}
        when = self._each(values.get("when"), lambda word: self._condition(word, play))
        places = self._each(values.get("as"), lambda word: _PLACES[_place(word)])
        to = self._each(
            values.get("to"), lambda word: check_answerable(word, ways) if self._sees_all else word
        )
        steps = list(self._steps(values["do"], play, None)) if "do" in values else []
        if len(steps) > MOST_STEPS:
            self.note(values["do"].line, f"{name} has {len(steps)} steps, and the most is {MOST_STEPS}.")
        if list(map(folded, to)) == ["pitstop"] and Step("free", "me") in steps:
            cause = "An answer comes before the PITSTOP takes effect, so there is no pit to leave yet."
            self.note(values["do"].line, f"{cause} Write cancel in place of free.")
        text = " ".join(self._each(values.get("text"), str, cut=False))
        if len(text) > _MOST_LETTERS:
            self.note(values["text"].line, f"A text takes at most {_MOST_LETTERS:,} characters. Shorten it.")
        copies = self._read(parts, "copies", Integer(0, MOST_COPIES), 0)
        stands_for = tuple(sorted({place for each in places for place in each}))
        return DataCard(
            name, copies, play, tuple(dict.fromkeys(when)), tuple(steps), stands_for, to
        ), " ".join(text.split())

    def _check_name(self, key: Node, name: str) -> None:
        if folded(name) in {*TAKEN_NAMES, "exit_pit"}:
            self.note(
                key.line, f"A new card cannot be called {name}: a printed card or a setting has that name."
            )
        elif not (_NAME.fullmatch(name) and name.isprintable()):
            self.note(
                key.line,
                f"'{name}' cannot name a card: use up to 30 characters, not only digits, and none of "
                ', ; : = | # " / \\ or brackets.',
            )

    def _each(self, node: Node | None, read: Any, cut: bool = True) -> tuple[Any, ...]:
        """What `read` makes of each word of a list, or of text with commas."""
        found = []
        for item in () if node is None else node.items or [node]:
            with self.at(item):
                if not isinstance(text := self.raw(item), str):
                    raise PitstopError("Give plain text here, in quotes if it holds a colon.")
                found += [read(word) for word in (split(text) if cut else [text])]
        return tuple(found)

    def _condition(self, word: str, play: str) -> str:
        condition = Option("when", None, Choice(CONDITIONS), "").read(word)
        if condition == "target_ahead" and play not in AIMED:
            raise PitstopError("target_ahead needs a target: it goes with a play of on_rival or in_answer.")
        return condition

    def _steps(self, node: Node, play: str, who: str | None) -> Iterator[Step]:
        """`draw 2`, `me: draw 2`, `draw: 2`, `me: [draw 2, free]`, or a list of those."""
        if node.items is not None:
            yield from (step for item in node.items for step in self._steps(item, play, who))
        elif node.pairs is None:
            yield from self._each(node, lambda text: _step(text, play, who))
        for name, (key, value) in self.entries(node, "A step").items() if node.pairs else ():
            with self.at(key):
                if name in OPERATIONS:
                    yield _step(f"{name} {self.raw(value)}", play, who)
                elif who or name not in WHO:
                    known = OPERATIONS if who else WHO
                    raise PitstopError(f"A step cannot begin with '{key.text}:'. {did_you_mean(name, known)}")
                else:
                    yield from self._steps(value, play, name)


def _place(word: str) -> str:
    return Option("as", None, Choice(tuple(_PLACES)), "").read(re.sub(r"(?i)^lap\s*(?=\d)", "", word))


def _step(text: str, play: str, who: str | None) -> Step:
    named, colon, rest = text.partition(":")
    if colon and not who and key_of(named) in WHO:
        return _step(rest.strip(), play, key_of(named))
    match = _STEP.fullmatch(text)
    assert match
    name, number = key_of(match["operation"]), re.sub(r"\s", "", match["number"] or "").replace("\u2212", "-")
    if name not in OPERATIONS:
        hint = missing_space(text) or did_you_mean(
            name.partition("_")[0] if " " in text else name, OPERATIONS
        )
        raise PitstopError(f"There is no step '{text}'. {hint}")
    operation = OPERATIONS[name]
    if number and not operation.numbers:
        raise PitstopError(f"{name} takes no number. To do it twice, list it twice.")
    if who and not operation.befalls_a_seat:
        raise PitstopError(f"{name} befalls nobody in particular: take '{who}:' out.")
    who = who or ("target" if play == "on_rival" and operation.befalls_a_seat else "me")
    if name == "cancel" and play != "in_answer":
        raise PitstopError("cancel needs a card to cancel: it goes only with a play of in_answer.")
    if who == "target" and play not in AIMED:
        raise PitstopError(
            "This card has no target: name me, next, previous, leader, rivals or all, or play it on_rival."
        )
    if who == "me" and name in ("steal", "swap_hands"):
        other = "target" if play in AIMED else "next"
        raise PitstopError(f"{name} needs another player: say who, as in '{other}: {text}'.")
    numbers: Sequence[int] = operation.numbers or [1]
    return Step(name, who, Option(name, None, Integer(numbers[0], numbers[-1]), "").read(number or 1))
