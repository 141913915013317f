"""What one rule set does that another does not: better, worse, and merely different."""

import functools
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from reports.findings.trials import (
    AtEverySize,
    Audience,
    Check,
    Conditions,
    PlayLevel,
    Shifts,
    Size,
    Status,
    TrialFigures,
)
from reports.words.answer import Paragraph, paragraph
from reports.words.digits import share, sign_of
from reports.words.metrics import OF_LENGTH
from reports.words.phrases import card_name, joined, listed, sentence, table_sizes
from reports.words.targets import SentenceWriter, by_metric, for_a_summary, whom
from reports.words.thinning import thinning
from simulator.values import key_of

_LOTS = "dead_heat_rate"
# Each group says much the same, so one of it is enough.
_ALIKE = (
    OF_LENGTH,
    ("never_could_start", "never_started"),
    ("skill", "races_to_tell"),
    ("negative_seasons", "pitted_at_flag", "turns_in_pit"),
    ("margin", "last_burst"),
)
# Nobody chooses to play these.
_UNPLAYED: dict[str | None, str] = {
    "none": "{card} is never played, and only thins the deck.",
    "kept": "Among strong players, somebody holds {card} at the end of {rate} of races.",
    "when_drawn": "Among strong players, {card} strikes in {rate} of races.",
}
_MOST_DIFFERENCES = 1


@dataclass(frozen=True)
class Change:
    """From one rule set to another, at one table size. Noise is neither a gain nor a cost."""

    writer: SentenceWriter
    before: TrialFigures
    after: TrialFigures

    @functools.cached_property
    def shifts(self) -> Shifts:
        """A sweep's points, and the files of release 1.0.0, come without them."""
        if self.after.shifts:
            return self.after.shifts
        kinds: dict[str, list[Check]] = {"mends": [], "breaks": [], "worsens": [], "eases": []}
        for check in filter(self._moves, self.writer.terms.checks(Audience.BOTH)):
            was, now = self.before.status(check), self.after.status(check)
            old, new = (self.writer.miss(check.metric, it.figure(check)) for it in (self.before, self.after))
            if now is Status.MISSED and new > old:
                kinds["worsens" if was is Status.MISSED else "breaks"].append(check)
            elif was is Status.MISSED and new < old:
                kinds["mends" if now is Status.HOLDS else "eases"].append(check)
        return Shifts(**{kind: tuple(checks) for kind, checks in kinds.items()})

    def _moves(self, check: Check) -> bool:
        return self.writer.surely_moves(check.metric, self.before.figure(check), self.after.figure(check))

    @property
    def gains(self) -> list[Check]:
        return [*self.shifts.mends, *self.shifts.eases]

    @property
    def costs(self) -> list[Check]:
        return [*self.shifts.breaks, *self.shifts.worsens]

    @property
    def slips(self) -> list[Check]:
        """What gets worse without missing a target: it loses most of its margin, or more races go to lots."""
        checks = [*self.writer.terms.checks(Audience.BOTH), *(Check(_LOTS, play) for play in PlayLevel)]
        return [it for it in dict.fromkeys(checks) if it not in self.costs and self._slips(it)]

    def _slips(self, check: Check) -> bool:
        before, after = self.before.figure(check), self.after.figure(check)
        if not before or not after or not self._moves(check):
            return False
        if check.metric == _LOTS:
            return after.value > before.value
        bounds = [end for end in self.writer.band(check.metric) if end is not None]
        if len(bounds) > 1 or self.before.status(check) is not Status.HOLDS:
            return False
        return (after.value - bounds[0]) / (before.value - bounds[0] or 1) < 0.5

    @property
    def bad_news(self) -> list[Check]:
        return [*self.costs, *self.slips]

    @property
    def still_missed(self) -> list[Check]:
        told = {*self.gains, *self.costs}
        return [check for check in self.writer.having(self.after, Status.MISSED) if check not in told]

    def told(self, checks: Iterable[Check], opening: str = "", wants: bool = True) -> list[str]:
        """For each metric its move, and then its target if that is still missed."""
        found = []
        for metric, plays in by_metric(checks).items():
            move = sentence(opening + self.writer.moves(metric, self.before, self.after, plays))
            tables = [self.after.under(play) for play in plays]
            missed = [it.metrics[metric] for it in tables if it.targets.get(metric) is Status.MISSED]
            tail = sentence(self.writer.wants(metric, *missed)) if missed else ""
            if Check(metric, plays[0]) in self.slips and all(
                it.targets.get(metric) is Status.HOLDS for it in tables
            ):
                tail = "That still meets the target."
            found.append(joined(move, tail if wants else ""))
        return found

    @property
    def _added_cards(self) -> list[str]:
        return [card for card in self.after.strong.cards if card not in self.before.strong.cards]

    def new_cards(self) -> list[str]:
        return [told for card in self._added_cards for told in self._use(card, list(PlayLevel))]

    def _use(self, card: str, plays: Sequence[PlayLevel]) -> list[str]:
        """How often it is played, and what playing it is worth."""
        ways = {it.knob: it.play for each in self.after.setup.variants for it in each.settings}
        played, worth, strong = f"{key_of(card)}_played", f"{key_of(card)}_worth", self.after.strong
        if ways.get(card) in _UNPLAYED:
            return [_UNPLAYED[ways[card]].format(card=card_name(card), rate=share(strong.metrics[played]))]
        told = [sentence(self.writer.states(played, self.after, plays))]
        if not (figure := strong.metrics.get(worth)) or strong.is_unsettled:
            return told
        if not sign_of(figure):
            return [*told, "Whether playing it helps a strong player to win is lost in the luck."]
        return [*told, sentence(self.writer.states(worth, self.after, [PlayLevel.STRONG]))]

    def differences(self, told: Collection[Check]) -> list[Check]:
        """The largest changes that players would notice and that are not told yet. Targets come first."""
        terms, sizes = self.writer.terms, dict[Check, float]()
        for play in PlayLevel:
            for each in self.after.under(play).changes:
                about = terms.glossary[each.metric]
                wanted = each.metric != "least_played" and (each.metric in terms.bands or not about.card)
                if (
                    each.change
                    and each.size is Size.MATTERS
                    and wanted
                    and (about.by_play or play is PlayLevel.STRONG)
                ):
                    sizes[Check(each.metric, play)] = abs(each.change.value) / about.matters
        said, chosen = {check.metric for check in told}, list[str]()
        for check in sorted(sizes, key=lambda check: (check.metric not in terms.bands, -sizes[check])):
            alike = next((group for group in _ALIKE if check.metric in group), (check.metric,))
            if not {*said, *chosen} & {*alike}:
                chosen.append(check.metric)
        return [check for metric in chosen[:_MOST_DIFFERENCES] for check in sizes if check.metric == metric]

    @functools.cached_property
    def for_titles(self) -> "Change | None":
        """The same change where strong players play for the title, if that was tried."""
        if not (self.before.for_titles and self.after.for_titles):
            return None
        before = replace(self.before, strong=self.before.for_titles, for_titles=None)
        after = replace(self.after, strong=self.after.for_titles, casual=before.casual, for_titles=None)
        return Change(self.writer, before, replace(after, shifts=None))

    def title_play(self) -> list[Paragraph]:
        if not (change := self.for_titles):
            return []
        moves = change.told([*change.gains, *change.costs]) or ["The change moves no target noticeably."]
        why = "Points are nothing to one who races to win."
        return [Paragraph("When strong players play for the title.", why, [*change.uses(), *moves])]

    def uses(self) -> list[str]:
        """How often strong players use each new card."""
        return [told for card in self._added_cards for told in self._use(card, [PlayLevel.STRONG])[:1]]

    def thinning(self, told: Iterable[Check]) -> list[Paragraph]:
        return thinning(self.writer, self.after, self.before, told)

    def paragraphs(self) -> list[Paragraph]:
        costs = self.bad_news
        others = self.differences([*self.gains, *costs])
        left = (self.writer.states(it, self.after, on) for it, on in by_metric(self.still_missed).items())
        return [
            *paragraph(
                "The new card." if len(self.new_cards()) <= 2 else "The new cards.",
                self.new_cards(),
                as_list=False,
            ),
            *paragraph("What gets better.", self.told(self.gains)),
            *paragraph("What gets worse.", self.told(costs)),
            *paragraph("What it does not fix.", list(map(sentence, left))),
            *paragraph("Too close to call.", self.writer.doubts(self.after)),
            *paragraph("What else changes.", self.told(others, wants=False)),
            *self.thinning([*self.gains, *costs, *others]),
            *self.title_play(),
        ]

    def gist(self) -> str:
        """The chief gain, and the bad news."""
        gains = dict(list(for_a_summary(self.gains, "seat_ratio").items())[-1:])
        costs = for_a_summary(self.bad_news, _LOTS)
        good = [sentence(self.writer.moves(it, self.before, self.after, on[:1])) for it, on in gains.items()]
        bad = [self.writer.moves(it, self.before, self.after, on) for it, on in costs.items()]
        if others := [self._named(it, on) for it, on in by_metric(self.bad_news).items() if it not in costs]:
            bad.append(f"{listed(others)} {'gets' if len(others) == 1 else 'get'} worse too")
        if bad:
            opening = "The price: " if good else "But " if self.new_cards() else ""
            return joined(*good, *map(sentence, [opening + bad[0], *bad[1:]]))
        worst = for_a_summary(self.writer.having(self.after, Status.MISSED), "seat_ratio")
        left = [self.writer.states(metric, self.after, plays) for metric, plays in worst.items()]
        return joined(*good, *(f"Still, {it}." for it in left[:1]), *map(sentence, left[1:]))

    def _named(self, metric: str, plays: Sequence[PlayLevel]) -> str:
        """A target that gets worse, and for whom, unless it is for all."""
        for_all = len(plays) == len(PlayLevel) or not self.writer.terms.glossary[metric].by_play
        return f"“{self.writer.name(metric)}”" + ("" if for_all else f" (among {whom(plays)})")


def changes_between(terms: Conditions, before: AtEverySize, after: AtEverySize) -> list[Change]:
    """At each table size, the usual one first."""
    return [Change(SentenceWriter(terms), *pair) for pair in zip(before.trials, after.trials, strict=True)]


def at_other_sizes(usual: Change, others: Sequence[Change]) -> list[Paragraph]:
    """How many targets hold at each table size, and the bad news that the usual table did not have."""
    if not others:
        return []
    writer, told = usual.writer, {*usual.costs, *usual.writer.having(usual.after, Status.MISSED)}
    counts = writer.by_size([each.after for each in (usual, *others)])
    worse = {it.after.setup.players: it for it in others}
    news: dict[str, dict[int, list[Check]]] = {}
    for players, each in worse.items():
        for check in dict.fromkeys([*each.costs, *writer.having(each.after, Status.MISSED)]):
            if check not in told or (check in each.costs and check not in usual.costs):
                news.setdefault(check.metric, {}).setdefault(players, []).append(check)
    points = []
    for metric, where in news.items():
        players = max(
            where, key=lambda n: max(writer.miss(metric, worse[n].after.figure(it)) for it in where[n])
        )
        change, checks, opening = worse[players], where[players], f"with {players} players, "
        if all(check in (*change.costs, *change.gains) for check in checks):
            [point] = change.told(checks, opening)
        else:
            point = writer.fault(metric, change.after, by_metric(checks)[metric], opening)
        rest = [size for size in where if size != players]
        points.append(joined(point, f"It is missed with {table_sizes(rest)} too." if rest else ""))
    return [
        Paragraph("At other tables.", counts, [*points, *_close_calls(writer, [it.after for it in others])])
    ]


def _close_calls(writer: SentenceWriter, trials: Sequence[TrialFigures]) -> list[str]:
    """Each target that is unclear at some table sizes, told for the size where it looks worst."""
    unclear = [(trial, check) for trial in trials for check in writer.having(trial, Status.UNCLEAR)]
    told = []
    for metric in by_metric(check for _, check in unclear):
        cases = [(trial, check) for trial, check in unclear if check.metric == metric]
        trial, check = max(cases, key=lambda case: writer.miss(metric, case[0].figure(case[1])))
        doubt = writer.doubt(trial, metric, [check.play], f"with {trial.setup.players} players, ")
        rest = {it.setup.players for it, _ in cases} - {trial.setup.players}
        told.append(joined(doubt, f"It is a close call with {table_sizes(rest)} too." if rest else ""))
    return told


def left_elsewhere(usual: Change, others: Sequence[Change]) -> str:
    """For a summary: the worst fault that only other table sizes have, and what is in doubt there."""
    writer, trials = usual.writer, [each.after for each in others]
    told = by_metric(writer.having(usual.after, Status.MISSED))
    missed = [
        (it, check) for it in trials for check in writer.having(it, Status.MISSED) if check.metric not in told
    ]
    found = []
    if missed:
        trial, check = max(missed, key=lambda case: writer.miss(case[1].metric, case[0].figure(case[1])))
        found.append(writer.fault(check.metric, trial, [check.play], f"with {trial.setup.players} players, "))
    unclear = [
        (it.setup.players, check.metric) for it in trials for check in writer.having(it, Status.UNCLEAR)
    ]
    if unclear:
        names = list(dict.fromkeys(f"“{writer.name(metric)}”" for _, metric in unclear))
        sizes = table_sizes({players for players, _ in unclear})
        found.append(f"{listed(names)} {'is' if len(names) == 1 else 'are'} too close to call with {sizes}.")
    return joined(*found)


def score(change: Change, against: str, with_size: bool) -> str:
    """How many targets it meets, and for whom."""
    writer = change.writer
    now, was, plays = writer.met(change.after), writer.met(change.before), writer.terms.audience.plays
    opening = f"With {change.after.setup.players} players it" if with_size else "It"
    rival = f"as does {against}" if now == was else f"where {against} meets {was or 'none'}"
    audience = f"both {whom(plays)}" if len(plays) > 1 else whom(plays)
    return f"{opening} meets {writer.of_the_targets(now)} for {audience}, {rival}."
