"""What a person at the table is shown. The table is drawn from a `View`, which holds no secret."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from rich.columns import Columns
from rich.console import Console
from rich.table import Table
from rich.text import Text

from reports.findings.common import TurnReview
from reports.words.habits import better, chance_of, mark, tip
from reports.words.language import joined, say
from reports.words.printable import printable
from reports.words.turns import action, effects, place, track_cards
from simulator.cards import EXIT, FINISH, KINDS, PITSTOP, START, WILD
from simulator.rules import Rules
from simulator.strategy.view import View
from simulator.turns import Effect, Turn

_COLOURS = {START: "green", FINISH: "blue", WILD: "magenta", PITSTOP: "red", EXIT: "cyan"}
_LONGEST_NAME = 14


def _grid(*columns: str) -> Table:
    grid = Table(box=None, pad_edge=False, header_style="dim")
    for column in columns:
        grid.add_column(column and say(f"column.{column}"), overflow="fold")
    return grid


def _censored(told: Sequence[Effect], your_seat: int) -> tuple[Effect, ...]:
    """A card that goes from the stock to a rival's hand is not named."""
    return tuple(
        replace(each, card=say("play.a-card"))
        if each.operation == "draw" and each.seat != your_seat
        else each
        for each in told
    )


class Screen:
    def __init__(self, rules: Rules, labels: Sequence[str]) -> None:
        """`labels` are by entrant, the person's first."""
        self._console, self._rules, self._names = Console(highlight=False), rules, rules.card_names()
        self._labels = [printable(label) for label in labels]
        self.seated: Sequence[int] = ()  # the entrant in each seat

    def say(self, text: str = "", style: str = "") -> None:
        self._console.print(self._coloured(text, style))

    def announce(self, text: str, style: str = "bold") -> None:
        self.say(f"\n{text}", style)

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
        grid, new_cards = _grid("seat", "", "track", "hand", ""), self._rules.new_cards()
        for seat in range(1, self._rules.players + 1):
            track = track_cards(self._rules.laps)
            laid = len(track) - len(view.needs(seat))
            line = self._coloured(" ".join(track[:laid]), "bold")
            line.append(" ." * (len(track) - laid) if laid else say("play.on-the-grid"), "not bold dim")
            beside = [card for card, kind in new_cards.items() if kind.play != "on_track"]
            remarks = [self.cards([card] * view.in_front(seat, card)) for card in beside]
            if missing := view.turns_to_miss(seat):
                remarks.append(say("play.to-miss", n=int(missing)))
            if points := view.scored(seat):
                remarks.append(say("play.has-scored", n=int(points)))
            if seat != view.seat and view.known_cards(seat):
                remarks.append(say("play.took", cards=self.cards(list(view.known_cards(seat)))))
            notes = self._coloured(", ".join(filter(None, remarks)))
            if view.pitted(seat):
                notes = Text.assemble((say("play.in-the-pit"), "bold reverse red"), " ", notes)
            name = Text(self.who(seat), "bold" if seat == view.seat else "")
            grid.add_row(str(seat), name, line, str(view.cards_held(seat)), notes)
        self._console.print()
        self._console.print(grid)
        top = self._names[view.pile()] if view.pile_size else ""
        piles = say("play.piles", turn=int(view.turn), n=int(view.stock_size), card=top, any=bool(top))
        self.say(joined(piles, say("play.reversed") if view.direction < 0 else ""))

    def hand(self, view: View) -> None:
        held = [card for card in range(len(self._names)) for _ in range(view.holds(card))]
        self.say(say("play.hand", cards=self.cards(held) or say("play.no-cards")), "bold")

    def shortcuts(self, meanings: Mapping[str, str]) -> None:
        entries = (
            Text.assemble((f"[{keys}] ", "bold"), self._coloured(does)) for keys, does in meanings.items()
        )
        self._console.print(Columns(entries, padding=(0, 3)))

    def pile(self, view: View) -> None:
        cards = [view.pile(depth) for depth in range(view.pile_size)]
        self.say(say("play.pile", cards=self.cards(cards) or say("play.no-cards")))

    def effects(self, message: str, told: Sequence[Effect], your_seat: int) -> None:
        self.say(say(message, effects=effects(_censored(told, your_seat))))

    def turn(self, turn: Turn, your_seat: int) -> None:
        late = _censored([each for each in turn.effects if not each.before_draw], your_seat)
        done = action(replace(turn, effects=late))
        if turn.seat == your_seat:
            refill = say("play.refill", cards=" ".join(turn.refill)) if turn.refill else ""
            self.say(joined(say("play.turn", seat=turn.seat, name=self.who(turn.seat), did=done), refill))
            return
        if early := [each for each in turn.effects if each.before_draw]:
            self.effects("play.first", early, your_seat)
        drew = turn.source and say("did.take" if turn.source == "discard" else "did.draw", card=turn.drew)
        self.say(
            say(
                "play.turn",
                seat=turn.seat,
                name=self.who(turn.seat),
                did=", ".join(filter(None, [drew, done])),
            )
        )

    def scores(self, turns: Sequence[Turn], points: Sequence[int], totals: Sequence[int] | None) -> None:
        """All by seat."""
        grid, last = _grid("seat", "", "reached", "scored", *(["season"] if totals else [])), turns[-1]
        for seat, scored in enumerate(points, 1):
            track = last.tracks[seat - 1]
            reached = (
                place(track, self._rules.laps, seat in last.seats_in_pit)
                if track
                else say("play.never-started")
            )
            season = [str(totals[seat - 1])] if totals else []
            grid.add_row(str(seat), Text(self.who(seat)), self._coloured(reached), str(scored), *season)
        self._console.print(grid)

    def review(self, turns: Sequence[tuple[int, Turn]], judgements: Sequence[TurnReview]) -> None:
        """`turns` are the person's, each with its number."""
        grid = _grid("turn", "draws", "did", "chance", "better")
        tips: dict[str, None] = {}
        for (number, turn), judgement in zip(turns, judgements, strict=True):
            marked = [each for each in judgement.mistakes if mark(each.cost)]
            tips |= dict.fromkeys(tip(each.habit) for each in marked)
            grid.add_row(
                str(number),
                self._coloured(
                    say("did.take", card=turn.drew) if turn.source == "discard" else turn.drew or "-"
                ),
                self._coloured(action(replace(turn, effects=()))),
                f"{chance_of(judgement.chance)} {mark(max((each.cost for each in marked), default=0))}",
                self._coloured("; ".join(map(better, marked))),
            )
        self.announce(say("play.your-moves"))
        self._console.print(grid)
        for each in filter(None, tips):
            self.say(say("play.tip", tip=each))
        if not tips:
            self.say(say("play.no-mistake"))
