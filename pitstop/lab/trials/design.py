"""How a study that judges rules is set up: who plays, what is measured, and with how many races."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from pitstop.lab.measures import metrics_asked
from pitstop.lab.trials.players import Players
from pitstop.options.request import Request
from pitstop.options.targets import targets_after
from pitstop.plugins.idle_cards import refuse_idle_cards
from reports.findings.common import Origin
from reports.findings.evidence import FORMAT_OF_EVIDENCE
from reports.findings.groups import Group, Play
from reports.findings.targets import Target
from simulator.errors import PitstopError, for_option
from simulator.execution.batch import OwnMetric
from simulator.execution.runner import Runner
from simulator.rules import Rules
from simulator.stats.metrics import Metric, Metrics

_MOST_DOUBLINGS = 11  # under `precision`


@dataclass(frozen=True)
class Effort:
    games: int  # for each group, under a rule set that the answer speaks of
    most_games: int  # behind a figure that is in doubt
    precision: float | None = None  # if that decides when to stop

    @classmethod
    def read(cls, request: Request) -> "Effort":
        given = request.given
        if "precision" in given and "most_games" in given:
            gives_way = "precision" if "precision" in request.inherited else "most_games"
            request.reject_unused(gives_way, "precision says when to stop")
        games = request["games"]
        most = request["most_games"]
        if "precision" in given:
            return cls(games, games * 2**_MOST_DOUBLINGS, given["precision"])
        if "games" in given and "most_games" not in given:
            return cls(games, games)
        if most >= games:
            return cls(games, most)
        if "most_games" in request.inherited and "games" in given:
            return cls(games, games)
        if "games" in given and "games" not in request.inherited:
            with for_option("most_games"):
                raise PitstopError(
                    f"most_games is {most:,}, which is fewer than games. Raise it, or leave it out."
                )
        return cls(most, most)

    @property
    def plays_on(self) -> bool:
        return self.most_games > self.games


@dataclass(frozen=True)
class Design:
    seed: int
    sizes: tuple[int, ...]  # the usual one first
    present: Rules  # at that size
    players: Players
    metrics: Metrics  # of all the rule sets together
    own: tuple[OwnMetric, ...]  # the code of the user's metrics
    targets: tuple[Target, ...]
    effort: Effort

    @classmethod
    def read(cls, request: Request, sizes: Iterable[int], rule_sets: Sequence[Rules]) -> "Design":
        """Between them, `rule_sets` have every variant that will be tried. The present rules come first."""
        refuse_idle_cards(rule_sets)
        players = Players.read(request, rule_sets[0])
        metrics, own = metrics_asked(request, rule_sets)
        with for_option("targets"):
            targets = targets_after(request["targets"], metrics)
            judged = [
                it for it in targets if any(is_judged(metrics[it.metric], play) for play in players.judged)
            ]
            if not judged:
                raise PitstopError(
                    f"{targets[0].metric} means nothing for these players. Leave out --audience and --by."
                ).of_kind("unjudged")
        # A user's own target stays even so, and the answer says that nobody was held to it.
        named = {change.metric for change in request["targets"]}
        targets = [target for target in targets if target in judged or target.metric in named]
        request.resolver.compile(*own)
        return cls(
            request["seed"],
            tuple(sizes),
            rule_sets[0],
            players,
            metrics,
            own,
            tuple(targets),
            Effort.read(request),
        )

    def fitted(self, request: Request, runner: Runner) -> "Design":
        """With the casual player of the score sheet, if there is one. It must come before any trial."""
        return replace(self, players=self.players.fitted(request, runner))

    def origin(self, request: Request, rule_sets: Sequence[Rules]) -> Origin:
        origin = request.origin(
            rule_sets, adapting=["strong"] if self.players.train or not self.players.has_strong else []
        )
        return replace(origin, format=FORMAT_OF_EVIDENCE)

    @property
    def groups(self) -> tuple[Group, ...]:
        return tuple(Group(players, play) for play in self.players.judged for players in sorted(self.sizes))


def is_measured(metric: Metric, play: Play) -> bool:
    """What one strong player does among casual ones is no figure of the casual players."""
    return play.is_strong or not metric.is_of_skill


def is_judged(metric: Metric, play: Play) -> bool:
    """Players who ignore the standings are not held to a target for the season."""
    return is_measured(metric, play) and not (metric.is_of_seasons and play is Play.STRONG)
