"""From the bytes of a YAML file to a tree of texts that know their lines.

Scalars stay text, to be read by the same code that reads flags. So YAML's guesses at types (`no`,
`1:16`) play no part, and no tag can build an object.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from simulator.errors import PitstopError

MOST_BYTES = 200_000
MOST_DEPTH = 12
MOST_VALUES = 20_000  # with aliases written out

# What word processors and web pages leave behind.
_LOOKALIKES = str.maketrans({"\xa0": " ", "\u202f": " ", "\u200b": None, "\ufeff": None, "\x1a": None})


class Fault(Exception):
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
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise PitstopError(
            f"Cannot read {path}: {error.strerror}. `pitstop init` writes a starter file."
        ) from None
    if len(content) > MOST_BYTES:
        raise Fault(1, f"The file is larger than {MOST_BYTES:,} bytes. Split it into several.")
    text = _cleaned(_decode(content))
    try:
        return _Builder(YAML(typ="safe", pure=True).parse(text)).document()
    except (YAMLError, AssertionError) as error:
        mark = getattr(error, "problem_mark", None)
        line = mark.line + 1 if mark else text[: getattr(error, "position", 0)].count("\n") + 1
        problem = getattr(error, "problem", None) or str(error).splitlines()[0]
        hint = (
            "Check the indentation here and above, and put quotes round text with : or # or a sign in front."
        )
        if "\t" in "".join(text.splitlines()[line - 1 : line]):
            hint = "YAML takes no tabs here: use spaces."
        raise Fault(line, f"This is not valid YAML: {problem}. {hint}") from None


def _decode(content: bytes) -> str:
    try:
        return content.decode(json.detect_encoding(content))  # UTF-8, -16 or -32, told apart as YAML says
    except UnicodeDecodeError as error:
        line = content[: error.start].count(b"\n") + 1
        raise Fault(
            line, "This is not UTF-8, but perhaps an old Windows code page. Save the file as UTF-8."
        ) from None


def _cleaned(text: str) -> str:
    lines = [line.rstrip(" \t") for line in re.split(r"\r*\n|\r", text.translate(_LOOKALIKES))]
    for number, written in enumerate(lines, 1):
        if re.match(r" *\t\s*[^#\s]", written):
            raise Fault(number, "This line is indented with a tab, whose width is unknown. Use spaces.")
    return "\n".join(line.replace("\t", " ") for line in lines) + "\n"


class _Builder:
    """Builds from the parser's events, so that a limit is met before any harm is done."""

    def __init__(self, stream: Iterator[Any]) -> None:
        framing = (events.StreamStartEvent, events.DocumentStartEvent, events.DocumentEndEvent)
        self._events = (event for event in stream if not isinstance(event, framing))
        self._anchors: dict[str, Node] = {}

    def document(self) -> Node:
        roots = []
        while not isinstance(event := next(self._events), events.StreamEndEvent):
            if not (node := self._node(event, 0)).blank:
                roots.append(node)
        if len(roots) > 1:
            raise Fault(roots[1].line, "A second document begins here. Take out the --- line.")
        return roots[0] if roots else Node(1)

    def _node(self, event: Any, depth: int) -> Node:
        line = event.start_mark.line + 1
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self._anchors:
                raise Fault(line, f"*{event.anchor} names no finished anchor. Put text with a * in quotes.")
            node = self._anchors[event.anchor]
        elif event.tag is not None:
            raise Fault(
                line, f"Tags such as {event.tag} are not used here. Take it out, or put the text in quotes."
            )
        elif isinstance(event, events.ScalarEvent):
            blank = event.style is None and event.value in ("", "~", "null")
            node = Node(line, None if blank else _unquoted(event.value.strip()))
        else:
            node = (
                self._collection(event, line, depth) if depth < MOST_DEPTH else Node(line, depth=MOST_DEPTH)
            )
        if depth + node.depth > MOST_DEPTH:
            raise Fault(
                line, f"This is nested more than {MOST_DEPTH} deep. Check the brackets and indentation."
            )
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _collection(self, start: Any, line: int, depth: int) -> Node:
        children, size = [], 1
        while not isinstance(event := next(self._events), events.CollectionEndEvent):
            children.append(child := self._node(event, depth + 1))
            size += child.size
            if size > MOST_VALUES:
                raise Fault(
                    child.line, f"The file holds more than {MOST_VALUES:,} values. Use fewer aliases."
                )
            if start.flow_style and re.fullmatch(r"0\d\d", child.text or ""):
                raise Fault(child.line, "Inside [] or {}, commas cut a number apart: write 1e6 or 1000000.")
        below = 1 + max((child.depth for child in children), default=0)
        if isinstance(start, events.SequenceStartEvent):
            return Node(line, items=tuple(children), size=size, depth=below)
        return Node(
            line, pairs=tuple(zip(children[::2], children[1::2], strict=True)), size=size, depth=below
        )


def _unquoted(text: str) -> str:
    """Without the curly quotes that an editor may have made of straight ones."""
    match = re.fullmatch("\u201c([^\u201c\u201d]*)\u201d|\u2018([^\u2018\u2019]*)\u2019", text)
    return match[1] or match[2] or "" if match else text
