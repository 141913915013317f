"""From the bytes of a YAML file to a tree of texts that know their lines.

Scalars stay text, to be read by the same code that reads flags. So YAML's guesses at types (`no`,
`1:16`) play no part, and no tag can build an object.
"""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from reports.words.phrases import counted
from simulator.errors import PitstopError, did_you_mean
from simulator.files import read_input, text_of
from simulator.values import Integer, key_of, spelt_as

MOST_BYTES = 200_000
MOST_DEPTH = 12
MOST_VALUES = 20_000  # with aliases written out
_MOST_FAULTS_TOLD = 50

# What word processors and web pages leave behind.
_LOOKALIKES = str.maketrans({"\xa0": " ", "\u202f": " ", "\u200b": None, "\ufeff": None, "\x1a": None})
_COLON = re.compile(r"\s*:")
_PATH = re.compile(r"\.(csv|parquet)$|\.(py|ya?ml)(:|$)", re.IGNORECASE)
_BACKSLASHES = "Between double quotes a backslash begins a code. Write a path in single quotes, or with /."


class FileError(Exception):
    def __init__(self, line: int, message: str) -> None:
        self.line, self.message = line, message


@dataclass(frozen=True)
class Node:
    line: int
    text: str | None = None  # None for a list, a mapping or a blank
    items: tuple["Node", ...] | None = None
    pairs: tuple[tuple["Node", "Node"], ...] | None = None
    size: int = 1
    depth: int = 0

    @property
    def blank(self) -> bool:
        return self.text is None and self.items is None and self.pairs is None


def read_tree(path: Path) -> Node:
    content = read_input(path, "the file", MOST_BYTES, "`pitstop init` writes a starter file.")
    return tree_of(text_of(content, path))


def tree_of(written: str) -> Node:
    text = _cleaned(written)
    try:
        return _Builder(text).document()
    except (YAMLError, AssertionError) as error:
        raise _explained(error, text) from None
    except (ValueError, OverflowError):  # from chr()
        escape = re.search(r"\\U(?!000|0010)[0-9a-fA-F]{8}", text)
        line = text[: escape.start() if escape else 0].count("\n") + 1
        raise FileError(line, f"This \\U stands for no letter. {_BACKSLASHES}") from None


def missing_space(text: str) -> str | None:
    """The fix, if this text was meant as `name: value`."""
    if typed := re.match(r"\s*([\w-]{2,})(?::(?=\S)| *= *)(\S+)", text):
        return f"Write '{typed[1]}: {typed[2]}', with a colon and then a space."
    return None


def _explained(error: Exception, text: str) -> FileError:
    """The parser often notices a slip only on a later line, and speaks of what it expected there."""
    mark, begun = getattr(error, "problem_mark", None), getattr(error, "context_mark", None)
    line = mark.line + 1 if mark else text[: getattr(error, "position", 0)].count("\n") + 1
    problem, context = (
        getattr(error, "problem", None) or str(error).splitlines()[0],
        getattr(error, "context", ""),
    )
    if "escape" in problem:
        return FileError(line, _BACKSLASHES)
    if begun and "quoted scalar" in context:
        return FileError(begun.line + 1, "The quotation mark that opens here is never closed.")
    if begun and re.search("flow (sequence|mapping)", context):
        return FileError(
            begun.line + 1, "The bracket that opens here is not closed, or a comma is missing in it."
        )
    if begun and "simple key" in context:
        line = begun.line + 1
    lines = [
        (number, each)
        for number, each in enumerate(text.split("\n")[:line], 1)
        if re.match(r"\s*[^\s#]", each)
    ]
    for number, written in lines[-2:]:
        if fix := missing_space(written):
            return FileError(number, fix)
    return FileError(
        line,
        f"This is not valid YAML: {problem}. "
        "Check the indentation here and above, and put quotes round text with : or # or a sign in front.",
    )


def _cleaned(text: str) -> str:
    lines = [line.rstrip(" \t") for line in re.split(r"\r*\n|\r", text.translate(_LOOKALIKES))]
    for number, written in enumerate(lines, 1):
        if re.match(r" *\t\s*[^#\s]", written):
            raise FileError(number, "This line is indented with a tab, whose width is unknown. Use spaces.")
        if written.startswith("```"):
            raise FileError(
                number, "A line of ``` belongs to the page that this was copied from. Take it out."
            )
    return "\n".join(line.replace("\t", " ") for line in lines) + "\n"


class _Builder:
    """Builds from the parser's events, so that a limit is met before any harm is done."""

    def __init__(self, text: str) -> None:
        self._text, stream = text, YAML(typ="safe", pure=True).parse(text)
        framing = (events.StreamStartEvent, events.DocumentStartEvent, events.DocumentEndEvent)
        self._events = (event for event in stream if not isinstance(event, framing))
        self._anchors: dict[str, Node] = {}

    def document(self) -> Node:
        roots = []
        while not isinstance(event := next(self._events), events.StreamEndEvent):
            if not (node := self._node(event, 0)).blank:
                roots.append(node)
        if len(roots) > 1:
            raise FileError(roots[1].line, "A second document begins here. Take out the --- line.")
        return roots[0] if roots else Node(1)

    def _node(self, event: Any, depth: int) -> Node:
        line = event.start_mark.line + 1
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self._anchors:
                raise FileError(
                    line, f"*{event.anchor} names no finished anchor. Put text with a * in quotes."
                )
            node = self._anchors[event.anchor]
        elif event.tag is not None:
            raise FileError(
                line, f"Tags such as {event.tag} are not used here. Take it out, or put the text in quotes."
            )
        elif isinstance(event, events.ScalarEvent):
            blank = event.style is None and event.value in ("", "~", "null")
            node = Node(line, None if blank else _scalar_text(event, line))
        else:
            node = (
                self._collection(event, line, depth) if depth < MOST_DEPTH else Node(line, depth=MOST_DEPTH)
            )
        if depth + node.depth > MOST_DEPTH:
            raise FileError(
                line, f"This is nested more than {MOST_DEPTH} deep. Check the brackets and indentation."
            )
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _collection(self, start: Any, line: int, depth: int) -> Node:
        children: list[Node] = []
        size, is_list = 1, isinstance(start, events.SequenceStartEvent)
        while not isinstance(event := next(self._events), events.CollectionEndEvent):
            child = self._node(event, depth + 1)
            size += child.size
            if size > MOST_VALUES:
                raise FileError(
                    child.line, f"The file holds more than {MOST_VALUES:,} values. Use fewer aliases."
                )
            if start.flow_style and self._stands_alone(event) and (is_list or len(children) % 2 == 0):
                self._add_after_comma(children, child, is_list)
            else:
                children.append(child)
        below = 1 + max((child.depth for child in children), default=0)
        if is_list:
            return Node(line, items=tuple(children), size=size, depth=below)
        # The parser places a missing value where the next thing begins.
        pairs = tuple(
            (key, Node(key.line) if value.blank else value)
            for key, value in zip(children[::2], children[1::2], strict=True)
        )
        return Node(line, pairs=pairs, size=size, depth=below)

    def _stands_alone(self, event: Any) -> bool:
        """Text without quotes, and with no colon after it."""
        if not isinstance(event, events.ScalarEvent) or event.style is not None:
            return False
        return not _COLON.match(self._text, event.end_mark.index)

    def _add_after_comma(self, children: list[Node], child: Node, is_list: bool) -> None:
        """Inside [] or {}, YAML cuts at every comma, also in planner(horizon=3, slips=0.1) and in 1,000."""
        before, text = (children[-1].text or "") if children else "", child.text or ""
        if before.count("(") > before.count(")"):
            children[-1] = replace(children[-1], text=f"{before}, {text}")
            if not is_list:
                next(self._events)  # the blank value of what YAML took for a key
        elif re.fullmatch(r"0\d\d", text):
            raise FileError(child.line, "Inside [] or {}, commas cut a number apart: write 1e6 or 1000000.")
        elif is_list:
            children.append(child)
        else:
            raise FileError(
                child.line,
                missing_space(text)
                or f"'{text}' has no colon after it, and inside {{}} a comma ends a value. "
                "Put a list in [] and other text in quotes, and write decimals with a dot.",
            )


def _scalar_text(scalar: Any, line: int) -> str:
    try:
        # JSON writes an emoji as two codes.
        text = scalar.value.encode("utf-16", "surrogatepass").decode("utf-16")
    except UnicodeDecodeError:
        raise FileError(line, "This \\u code is half of a letter. Type the letter itself.") from None
    if scalar.style == '"' and not text.isprintable() and _PATH.search(text):
        raise FileError(line, _BACKSLASHES)  # "C:\new\races.csv" would hold two line ends
    return _unquoted(text.strip())


def _unquoted(text: str) -> str:
    """Without the curly quotes that an editor may have made of straight ones."""
    match = re.fullmatch("\u201c([^\u201c\u201d]*)\u201d|\u2018([^\u2018\u2019]*)\u2019", text)
    return match[1] or match[2] or "" if match else text


Entries = dict[str, tuple[Node, Node]]  # a mapping's keys and values, by tidied key


class Walker:
    """Walks a file's tree, and collects its faults rather than stopping at the first."""

    def __init__(self) -> None:
        self.faults: list[tuple[int, str]] = []  # a default's fault repeats for each experiment

    def note(self, line: int, message: str) -> None:
        self.faults.append((line, message))

    @contextmanager
    def reporting(self, path: Path | None = None) -> Iterator[None]:
        """Around the whole walk: raises one error that tells every fault."""
        try:
            yield
        except FileError as fault:
            self.note(fault.line, fault.message)
        if faults := sorted(set(self.faults)):
            lines = [f"{path}, line {line}: {it}" if path else it for line, it in faults[:_MOST_FAULTS_TOLD]]
            if len(faults) > len(lines):
                lines.append(f"... and {len(faults) - len(lines)} more.")
            raise PitstopError("\n".join([f"{counted(len(faults), 'fault')}; nothing was played.", *lines]))

    def check_format(self, node: Node | None, known: int) -> None:
        if node is not None:
            with self.at(node):
                if Integer(1, 10**6).read(self.raw(node)) != known:
                    raise FileError(node.line, "This file is for a later version of pitstop. Upgrade it.")

    @contextmanager
    def at(self, node: Node) -> Iterator[None]:
        """Note a mistake made inside as a fault at the node's line, and go on."""
        try:
            yield
        except PitstopError as error:
            self.note(node.line, str(error))

    def entries(
        self,
        node: Node,
        what: str,
        known: Iterable[str] | None = None,
        spelling: Callable[[str], str] = key_of,
        also: Collection[str] = (),
    ) -> Entries:
        """The keys in `also` are known too, but are not offered."""
        if node.pairs is None and not node.blank:
            dash = ", with no dash in front" if node.items is not None else ""
            self.note(
                node.line, missing_space(node.text or "") or f"{what} takes lines of 'name: value'{dash}."
            )
        found: Entries = {}
        merged: Entries = {}
        for key, value in node.pairs or ():
            name = spelt_as(spelling(key.text or ""), also)
            if name == "<<":  # YAML's merge key
                for source in value.items or [value]:
                    merged = self.entries(source, what, known, spelling, also) | merged
            elif not name:
                self.note(key.line, f"A key in {what} is not plain text. Give it a name.")
            elif name in found:
                self.note(key.line, f"'{key.text}' is already given on line {found[name][0].line}. Keep one.")
            elif known is not None and name not in known and name not in also:
                self.note(key.line, f"{what} has no '{key.text}'. {did_you_mean(name, sorted(known))}")
            else:
                found[name] = key, value
        return merged | found

    def raw(self, node: Node) -> Any:
        if node.blank:
            raise PitstopError("A value is missing here. Give one, or take the line out.")
        if node.pairs is not None:
            return {key.text: self.raw(value) for key, value in self.entries(node, "This").values()}
        return node.text if node.items is None else [self.raw(item) for item in node.items]
