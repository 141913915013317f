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
from reports.words.language import joined, listed, say, sentence
from reports.words.metrics import OF_LENGTH
from reports.words.phrases import card_name, quoted, table_sizes, where, whom
from reports.words.targets import SentenceWriter, by_metric, for_a_summary
from reports.words.thinning import parts_of_changes, thinning, with_blanks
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
_UNPLAYED = ("none", "kept", "when_drawn")  # nobody chooses to play these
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

    def told(self, checks: Iterable[Check], where: str = "", wants: bool = True) -> list[str]:
        """For each metric its move, and then its target if that is still missed."""
        found = []
        for metric, plays in by_metric(checks).items():
            tables = [self.after.under(play) for play in plays]
            missed = [it.metrics[metric] for it in tables if it.targets.get(metric) is Status.MISSED]
            target = self.writer.wants(metric, *missed) if missed else ""
            if Check(metric, plays[0]) in self.slips and all(
                it.targets.get(metric) is Status.HOLDS for it in tables
            ):
                target = say("still-met")
            found.append(
                joined(self.writer.moves(metric, self.before, self.after, plays, where), target * wants)
            )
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
            return [say(f"unplayed-{ways[card]}", card=card_name(card), rate=share(strong.metrics[played]))]
        told = [self.writer.states(played, self.after, plays)]
        if not (figure := strong.metrics.get(worth)) or strong.is_unsettled:
            return told
        if not sign_of(figure):
            return [*told, say("worth-unclear")]
        return [*told, self.writer.states(worth, self.after, [PlayLevel.STRONG])]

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
        moves = change.told([*change.gains, *change.costs]) or [say("title-play.no-change")]
        return [Paragraph(say("lead-when-titles"), say("title-play"), [*change.uses(), *moves])]

    def uses(self) -> list[str]:
        """How often strong players use each new card."""
        return [told for card in self._added_cards for told in self._use(card, [PlayLevel.STRONG])[:1]]

    def thinning(self, told: Iterable[Check]) -> list[Paragraph]:
        return thinning(self.writer, self.after, self.before, told)

    def thinning_gist(self) -> str:
        """How blanks would do, and how much of the chief change they would make."""
        chief = [*self.gains, *self.bad_news] or self.differences([])
        parts = parts_of_changes(self.writer, self.before, self.after, chief)
        return joined(with_blanks(self.writer, self.after if self.after.blanks else self.before), *parts[:1])

    def paragraphs(self) -> list[Paragraph]:
        costs = self.bad_news
        others = self.differences([*self.gains, *costs])
        left = [self.writer.states(it, self.after, on) for it, on in by_metric(self.still_missed).items()]
        return [
            *paragraph(say("lead-new-cards", n=len(self._added_cards)), self.new_cards(), as_list=False),
            *paragraph(say("lead-better"), self.told(self.gains)),
            *paragraph(say("lead-worse"), self.told(costs)),
            *paragraph(say("lead-not-fixed"), left),
            *paragraph(say("lead-close-call"), self.writer.doubts(self.after)),
            *paragraph(say("lead-else"), self.told(others, wants=False)),
            *self.thinning([*self.gains, *costs, *others]),
            *self.title_play(),
        ]

    def gist(self) -> str:
        """The chief gain, and the bad news."""
        gains = dict(list(for_a_summary(self.gains, "seat_ratio").items())[-1:])
        costs = for_a_summary(self.bad_news, _LOTS)
        good = [self.writer.moves(it, self.before, self.after, on[:1]) for it, on in gains.items()]
        bad = [self.writer.moves(it, self.before, self.after, on) for it, on in costs.items()]
        if others := [self._named(it, on) for it, on in by_metric(self.bad_news).items() if it not in costs]:
            bad.append(say("worse-too", names=listed(others), n=len(others)))
        if bad:
            return joined(*good, say("has-a-price") if good or self._added_cards else "", *bad)
        worst = for_a_summary(self.writer.having(self.after, Status.MISSED), "seat_ratio")
        left = [self.writer.states(metric, self.after, plays) for metric, plays in worst.items()]
        return joined(*good, say("faults-remain") if left else "", *left)

    def _named(self, metric: str, plays: Sequence[PlayLevel]) -> str:
        """A target that gets worse, and for whom, unless it is for all."""
        name = quoted(self.writer.name(metric))
        for_all = len(plays) == len(PlayLevel) or not self.writer.terms.glossary[metric].by_play
        return name if for_all else say("target-among", name=name, who=whom(*plays))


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
    for metric, sizes in news.items():
        players = max(
            sizes, key=lambda n: max(writer.miss(metric, worse[n].after.figure(it)) for it in sizes[n])
        )
        change, checks, at = worse[players], sizes[players], where(players=players)
        if all(check in (*change.costs, *change.gains) for check in checks):
            [point] = change.told(checks, at)
        else:
            point = writer.fault(metric, change.after, by_metric(checks)[metric], at)
        rest = [size for size in sizes if size != players]
        points.append(joined(point, say("missed-too", sizes=table_sizes(rest)) if rest else ""))
    return [
        Paragraph(
            say("lead-other-tables"), counts, [*points, *_close_calls(writer, [it.after for it in others])]
        )
    ]


def _close_calls(writer: SentenceWriter, trials: Sequence[TrialFigures]) -> list[str]:
    """Each target that is unclear at some table sizes, told for the size where it looks worst."""
    unclear = [(trial, check) for trial in trials for check in writer.having(trial, Status.UNCLEAR)]
    told = []
    for metric in by_metric(check for _, check in unclear):
        cases = [(trial, check) for trial, check in unclear if check.metric == metric]
        trial, check = max(cases, key=lambda case: writer.miss(metric, case[0].figure(case[1])))
        doubt = writer.doubt(trial, metric, [check.play], where(players=trial.setup.players))
        rest = {it.setup.players for it, _ in cases} - {trial.setup.players}
        told.append(joined(doubt, say("close-too", sizes=table_sizes(rest)) if rest else ""))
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
        found.append(writer.fault(check.metric, trial, [check.play], where(players=trial.setup.players)))
    unclear = [
        (it.setup.players, check.metric) for it in trials for check in writer.having(it, Status.UNCLEAR)
    ]
    if unclear:
        names = list(dict.fromkeys(quoted(writer.name(metric)) for _, metric in unclear))
        sizes = table_sizes({players for players, _ in unclear})
        found.append(say("close-elsewhere", names=listed(names), n=len(names), sizes=sizes))
    return joined(*found)


def score(change: Change, against: str, with_size: bool) -> str:
    """How many targets it meets, and for whom."""
    writer, at = change.writer, where(players=change.after.setup.players) if with_size else ""
    return joined(
        sentence(
            "meets.for",
            where=at,
            targets=writer.targets_met(change.after),
            who=whom(*writer.terms.audience.plays),
        ),
        writer.left_in_doubt(change.after),
        sentence("meets.before", name=against, targets=writer.targets_met(change.before)),
        writer.left_in_doubt(change.before),
    )
