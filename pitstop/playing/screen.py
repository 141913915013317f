"""What a person at the table is shown. The table is drawn from a `View`, which holds no secret."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from rich.columns import Columns
from rich.console import Console
from rich.table import Table
from rich.text import Text

from reports.findings.common import TurnReview
from reports.words.digits import printable
from reports.words.habits import BETTER, HABITS, better, chance_of, mark
from reports.words.phrases import counted
from reports.words.turns import action, effects, place, track_cards
from simulator.cards import EXIT, FINISH, KINDS, PITSTOP, START, WILD
from simulator.rules import Rules
from simulator.strategy.view import View
from simulator.turns import Effect, Turn

_COLOURS = {START: "green", FINISH: "blue", WILD: "magenta", PITSTOP: "red", EXIT: "cyan"}
_LONGEST_NAME = 14


def _grid(*headings: str) -> Table:
    grid = Table(box=None, pad_edge=False, header_style="dim")
    for heading in headings:
        grid.add_column(heading, overflow="fold")
    return grid


class Screen:
    def __init__(self, rules: Rules, labels: Sequence[str]) -> None:
        """`labels` are by entrant, the person's first."""
        self._console, self._rules, self._names = Console(highlight=False), rules, rules.card_names()
        self._labels = [printable(label) for label in labels]
        self.seated: Sequence[int] = ()  # the entrant in each seat

    def say(self, text: str = "", style: str = "") -> None:
        self._console.print(self._coloured(text, style))

    def _coloured(self, text: str, style: str = "") -> Text:
        line = Text(text, style)
        for card, name in enumerate(self._names):
            if card in _COLOURS or card >= KINDS:
                line.highlight_regex(rf"\b{re.escape(name)}\b", f"bold {_COLOURS.get(card, 'yellow')}")
        return line

    def cards(self, cards: Sequence[int]) -> str:
        return " ".join(self._names[card] for card in cards)

    def who(self, seat: int) -> str:
        label = self._labels[self.seated[seat - 1]]
        return label if len(label) <= _LONGEST_NAME else label[: _LONGEST_NAME - 1] + "…"

    def table(self, view: View) -> None:
        grid, new_cards = _grid("Seat", "", "Track", "Hand", ""), self._rules.new_cards()
        for seat in range(1, self._rules.players + 1):
            track = track_cards(self._rules.laps)
            laid = len(track) - len(view.needs(seat))
            line = self._coloured(" ".join(track[:laid]), "bold")
            line.append(" ." * (len(track) - laid) if laid else "on the grid", "not bold dim")
            beside = [card for card, kind in new_cards.items() if kind.play != "on_track"]
            remarks = [self.cards([card] * view.in_front(seat, card)) for card in beside]
            if missing := view.turns_to_miss(seat):
                remarks.append(f"to miss {counted(missing, 'turn')}")
            if points := view.scored(seat):
                remarks.append(f"has scored {points}")
            if seat != view.seat and view.known_cards(seat):
                remarks.append(f"took {self.cards(list(view.known_cards(seat)))}")
            notes = self._coloured(", ".join(filter(None, remarks)))
            if view.pitted(seat):
                notes = Text.assemble(("IN THE PIT", "bold reverse red"), " ", notes)
            name = Text(self.who(seat), "bold" if seat == view.seat else "")
            grid.add_row(str(seat), name, line, str(view.cards_held(seat)), notes)
        self._console.print()
        self._console.print(grid)
        top = f"{self._names[view.pile()]} on top" if view.pile_size else "empty"
        reversed_ = " Play is reversed." if view.direction < 0 else ""
        self.say(f"Turn {view.turn}. Stock: {view.stock_size} cards. Pile: {top}.{reversed_}")

    def hand(self, view: View) -> None:
        held = [card for card in range(len(self._names)) for _ in range(view.holds(card))]
        self.say(f"Your hand: {self.cards(held) or 'empty'}", "bold")

    def shortcuts(self, meanings: Mapping[str, str]) -> None:
        entries = (
            Text.assemble((f"[{keys}] ", "bold"), self._coloured(does)) for keys, does in meanings.items()
        )
        self._console.print(Columns(entries, padding=(0, 3)))

    def pile(self, view: View) -> None:
        cards = [view.pile(depth) for depth in range(view.pile_size)]
        self.say(f"The pile, from the top: {self.cards(cards) or 'empty'}")

    def censored(self, told: Sequence[Effect], your_seat: int) -> tuple[Effect, ...]:
        """A card that goes from the stock to a rival's hand is not named."""
        return tuple(
            replace(each, card="a card") if each.operation == "draw" and each.seat != your_seat else each
            for each in told
        )

    def turn(self, turn: Turn, your_seat: int) -> None:
        told = self.censored(turn.effects, your_seat)
        done = action(replace(turn, effects=tuple(each for each in told if not each.before_draw)))
        if turn.seat == your_seat:
            refill = f" Your refill: {' '.join(turn.refill)}." if turn.refill else ""
            self.say(f"Seat {turn.seat} (you) {done}.{refill}")
            return
        if early := effects(each for each in told if each.before_draw):
            self.say(f"First, {early}.")
        drew = {"stock": "draws, ", "discard": f"takes {turn.drew}, "}.get(turn.source or "", "")
        self.say(f"Seat {turn.seat} ({self.who(turn.seat)}) {drew}{done}.")

    def scores(self, turns: Sequence[Turn], points: Sequence[int], totals: Sequence[int] | None) -> None:
        """All by seat."""
        grid, last = _grid("Seat", "", "Reached", "Points", *(["Season"] if totals else [])), turns[-1]
        for seat, scored in enumerate(points, 1):
            track = last.tracks[seat - 1]
            reached = place(track, self._rules.laps) if track else "never started"
            reached += ", in the pit" if seat in last.seats_in_pit else ""
            season = [str(totals[seat - 1])] if totals else []
            grid.add_row(str(seat), Text(self.who(seat)), self._coloured(reached), str(scored), *season)
        self._console.print(grid)

    def review(self, turns: Sequence[tuple[int, Turn]], judgements: Sequence[TurnReview]) -> None:
        """`turns` are the person's, each with its number."""
        grid = _grid("Turn", "Draw", "Move", "Chance", BETTER)
        tips: dict[str, None] = {}
        for (number, turn), judgement in zip(turns, judgements, strict=True):
            marked = [each for each in judgement.mistakes if mark(each.cost)]
            tips |= dict.fromkeys(HABITS[each.habit].tip for each in marked)
            grid.add_row(
                str(number),
                self._coloured(f"takes {turn.drew}" if turn.source == "discard" else turn.drew or "-"),
                self._coloured(action(replace(turn, effects=()))),
                f"{chance_of(judgement.chance)} {mark(max((each.cost for each in marked), default=0))}",
                self._coloured("; ".join(map(better, marked))),
            )
        self.say("\nYour moves", "bold")
        self._console.print(grid)
        for tip in filter(None, tips):
            self.say(f"Tip: {tip}")
        if not tips:
            self.say("No mistake to speak of.")
