"""Walks a file's tree, and collects its faults rather than stopping at the first."""

from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from pitstop.experiments.reading import Node, missing_space
from simulator.errors import PitstopError, did_you_mean
from simulator.values import key_of

Entries = dict[str, tuple[Node, Node]]  # a mapping's keys and values, by tidied key


class Walker:
    def __init__(self) -> None:
        self.faults: list[tuple[int, str]] = []  # a default's fault repeats for each experiment

    def note(self, line: int, message: str) -> None:
        self.faults.append((line, message))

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
        also: Container[str] = (),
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
            name = spelling(key.text or "")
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
