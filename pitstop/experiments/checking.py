"""Checks a whole experiments file, and plans its studies. Every fault is told at once, with its line."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import Any

from pitstop.options.kinds import Targets, Text, takes_strategies
from pitstop.options.paths import Paths
from pitstop.options.request import Plan, Request, Study, names_a_strategy, specs_in
from pitstop.options.rule_sets import PRINTED, RuleSet, read_rule_set
from pitstop.options.shared import LANGUAGE
from pitstop.options.targets import TargetChange, UnknownMetric
from pitstop.options.variants import RULE_OPTIONS, VARIANTS, layered, rule_key
from pitstop.plugins.cards_file import CardReader
from pitstop.plugins.resolver import Resolver
from pitstop.plugins.variants import built_in_names
from pitstop.studies import SUMMARIES, study_named
from pitstop.yaml_file import Entries, FileError, Node, Walker, missing_space, read_tree
from reports import ENGLISH
from reports.words.language import say, speaking
from simulator.errors import PitstopError, did_you_mean
from simulator.files import path_of, real
from simulator.rules import SETTINGS, setting_named, settings_of
from simulator.stats.metrics import METRICS
from simulator.values import Choice, Option, key_of, tidy
from simulator.variants import Variant
from strategies.learner.weights import SUFFIX

FORMAT = 1
DEFAULT_SEED = 1
MOST_EXPERIMENTS = 100
MOST_RACES = 10**11
_MOST_LETTERS = {"title": 300, "author": 300, "summary": 3000, "note": 3000}

_PLAYING = {study.name: study for study in map(study_named, SUMMARIES) if study.is_experiment}
_SECTIONS = (
    "format",
    "title",
    "author",
    "summary",
    "language",
    "date",
    "recommend",
    "defaults",
    "rules",
    "strategies",
    "targets",
    "experiments",
)
_OWN_KEYS = ("study", "title", "note", "rules")  # of an experiment, whatever a variant calls its cards
_ANY_OPTION = {name for study in _PLAYING.values() for name in study.options}


@dataclass(frozen=True)
class Experiment:
    name: str
    study: str
    plan: Plan  # as the files stand before the first race
    request: Request
    follows_a_training: bool

    def planned_afresh(self) -> Plan:
        """With what the experiments before it have written."""
        self.request.paths = Paths()
        plan: Plan = self.request.study.prepare(self.request)
        self.request.paths.prepare()
        return plan


def check(
    path: Path,
    resolver: Resolver,
    paths: Paths | None = None,
    added: Sequence[Variant] = (),
    language: str | None = None,
) -> tuple[dict[str, str], list[Experiment]]:
    """The file's own words, and its experiments, ready to play. `added` are played in all of them.

    A `language` wins over any in the file.
    """
    checker = _Checker(path.parent, resolver, paths or Paths(), tuple(added), language)
    with checker.reporting(path):
        checked = checker.file(read_tree(path))
    return checked  # noqa: RET504 - a fault is raised on leaving the block


class _Checker(Walker):
    def __init__(
        self, folder: Path, resolver: Resolver, paths: Paths, added: tuple[Variant, ...], language: str | None
    ) -> None:
        super().__init__()
        self.folder, self.resolver, self.paths = folder, resolver, paths
        self.rule_sets: dict[str, RuleSet] = {name: read_rule_set(name) for name in PRINTED}
        self.added, self.language = added, language
        self.of_the_file: dict[str, Any] = {}  # options that stand at its top
        self.of_variants: dict[str, Option] = {}  # the settings of all that the file could play
        self.defaults: Entries = {}
        self.targets: tuple[TargetChange, ...] = ()
        self.target_lines: dict[str | None, int] = {}  # by metric: only a study knows which there are

    def file(self, root: Node) -> tuple[dict[str, str], list[Experiment]]:
        parts = {name: value for name, (_, value) in self.entries(root, "The file", _SECTIONS).items()}
        named = [*built_in_names().values(), *self.added, *self.variants_under(root)]
        self.of_variants = {
            name: each for name, each in settings_of(named).items() if name not in _ANY_OPTION
        }
        nothing = Node(root.line)
        self.check_format(parts.get("format"), FORMAT)
        self.resolver.awaited = set(self.saved_under(root))
        front = {"date": self.date(parts.get("date"))} | self.prose(parts)
        if "language" in parts:
            self.option(LANGUAGE, parts["language"], parts["language"], self.of_the_file)
        for name, (key, value) in self.entries(parts.get("rules", nothing), "rules", spelling=tidy).items():
            self.rule_sets[name] = RuleSet(key.text or name, self.settings(value))
        for key, value in self.entries(
            parts.get("strategies", nothing), "strategies", spelling=tidy
        ).values():
            with self.at(value):
                self.resolver.name(
                    key.text or "", "sprinter"
                )  # so that one fault does not echo where it is used
                self.resolver.name(key.text or "", self.player(Text().read(self.raw(value))))
        self.targets = self.read_targets(parts.get("targets", nothing))
        self.read_defaults(parts.get("defaults", nothing))

        listed = self.entries(parts.get("experiments", nothing), "experiments", spelling=tidy)
        if not 1 <= len(listed) <= MOST_EXPERIMENTS:
            line = parts.get("experiments", nothing).line
            raise FileError(
                line, f"Under 'experiments:' give 1 to {MOST_EXPERIMENTS}, as `pitstop init` shows."
            )
        planned = []
        for key, body in listed.values():
            self.resolver.awaited = self.paths.files_written()
            planned.append((key, self.experiment(key, body)))
        self.resolver.awaited = set()
        if not any(each and "targets" in _PLAYING[each.study].options for _, each in planned):
            self.check_unused_targets()
        races = {key.line: experiment.plan.races for key, experiment in planned if experiment}
        if sum(races.values()) > MOST_RACES:
            message = f"The file plans {sum(races.values()):.1e} races, most of them here. The limit is 1e11."
            self.note(max(races, key=races.__getitem__), message)
        experiments = [experiment for _, experiment in planned if experiment]
        if "recommend" in parts and not self.faults:
            with self.at(parts["recommend"]):
                front["recommend"] = _recommended(self.raw(parts["recommend"]), experiments)
        first = next((each.request["language"] for each in experiments), ENGLISH)
        with speaking(language := self.language or self.of_the_file.get("language", first)):
            return {"title": say("report-title"), "language": language} | front, experiments

    def date(self, node: Node | None) -> str:
        if node:
            with self.at(node), suppress(ValueError):
                return date.fromisoformat(str(self.raw(node))).isoformat()
            self.note(node.line, "Write the date as year, month and day, such as 2026-03-31.")
        return date.today().isoformat()

    def prose(self, parts: Mapping[str, Node]) -> dict[str, str]:
        """Those of the parts that are the author's own words."""
        texts = {}
        for name in parts.keys() & _MOST_LETTERS:
            with self.at(parts[name]):
                text = Text(f"the {name} as plain text, in quotes if it holds a colon").read(
                    self.raw(parts[name])
                )
                if len(text) > _MOST_LETTERS[name]:
                    raise PitstopError(
                        f"The {name} takes at most {_MOST_LETTERS[name]:,} characters. Shorten it."
                    )
                texts[name] = text
        return texts

    def variants_under(self, node: Node) -> Iterator[Variant]:
        """All that are named anywhere. A fault is noted later, where it stands."""
        with suppress(PitstopError):
            if node.text and re.search(r"(?i)\.(py|ya?ml)", node.text):
                yield from self.resolver.variants(read_rule_set(node.text).settings.get("variants"))
        for _, block in filter(_is_cards_block, node.pairs or ()):
            with suppress(PitstopError, FileError), (reader := CardReader()).reporting():
                yield from self.resolver.variants(reader.written_out(block))
        for child in node.items or [value for _, value in node.pairs or ()]:
            yield from self.variants_under(child)

    def saved_under(self, node: Node) -> Iterator[Path]:
        """The weights that any experiment is to write, which names and defaults may already speak of."""
        for key, value in node.pairs or ():
            with suppress(PitstopError):
                if key_of(key.text) == "save":
                    yield real(self.folder / path_of(value.text))
            yield from self.saved_under(value)

    def variants(self, raw: Any) -> tuple[Variant, ...]:
        found = self.resolver.variants(VARIANTS.read(raw))
        for each in found:
            self.resolver.compile_variant(each)
        return found

    def keyed(self, node: Node, what: str, known: Iterable[str]) -> Entries:
        """Entries among which may be variants, and their settings. A `cards:` block joins the variants."""
        blocks = list(filter(_is_cards_block, node.pairs or ()))
        others = replace(node, pairs=tuple(pair for pair in node.pairs or () if pair not in blocks))
        found = self.entries(others if blocks else node, what, known, rule_key, also=self.of_variants)
        for key, block in self.entries(Node(node.line, pairs=tuple(blocks)), what).values():
            reader = CardReader()
            cards = [Node(key.line, spec) for spec in reader.written_out(block)]
            self.faults += reader.faults
            key, named = found.get("variants", (key, Node(key.line, items=())))
            found["variants"] = (
                key,
                Node(key.line, items=(*(named.items if named.items is not None else [named]), *cards)),
            )
        return found

    def settings(self, node: Node) -> dict[str, Any]:
        """A rule set, by name or written out."""
        settings: dict[str, Any] = {}
        if node.text is not None:
            with self.at(node):
                settings |= self.written_out(node.text)
            return settings
        for name, (key, value) in self.keyed(node, "A rule set", RULE_OPTIONS).items():
            with self.at(key):
                settings[name] = self.setting(name, self.raw(value))
        return settings

    def written_out(self, text: str) -> dict[str, Any]:
        if tidy(text) in self.rule_sets:
            return dict(self.rule_sets[tidy(text)].settings)
        if "=" not in text:
            hint = did_you_mean(text, self.rule_sets)
            raise PitstopError(missing_space(text) or f"There is no rule set '{text}'. {hint}")
        return {name: self.setting(name, value) for name, value in read_rule_set(text).settings.items()}

    def setting(self, name: str, raw: Any) -> Any:
        if name == "variants":
            return self.variants(raw)
        return (self.of_variants.get(name) or setting_named(name)).read(raw)

    def player(self, spec: str) -> str:
        if names_a_strategy(spec):
            self.resolver.compile(self.resolver.find(spec))
        return spec

    def read_targets(self, node: Node) -> tuple[TargetChange, ...]:
        changes: tuple[TargetChange, ...] = ()
        if node.pairs is None and not node.blank:
            for item in node.items or [node]:
                with self.at(item):
                    changes += self.placed(Targets().read(self.raw(item)), item)
            return changes
        for name, (key, value) in self.entries(node, "targets").items():
            with self.at(key):
                changes += self.placed(Targets().read({name: self.raw(value)}), key)
        return changes

    def placed(self, changes: tuple[TargetChange, ...], node: Node) -> tuple[TargetChange, ...]:
        self.target_lines |= {each.metric: node.line for each in changes}
        return changes

    def check_unused_targets(self) -> None:
        """No study has judged them, so they must suit the printed game and the default metrics."""
        if "metrics" not in self.defaults and not self.faults:
            for change in (each for each in self.targets if each.metric):
                with self.at(Node(self.target_lines[change.metric])):
                    change.among(METRICS)

    def read_defaults(self, node: Node) -> None:
        """Each must suit some study, even if no experiment here uses it."""
        self.defaults = self.keyed(node, "defaults", {*_ANY_OPTION, "rules"})
        for name, (key, value) in self.defaults.items():
            if name == "rules":
                self.settings(value)
                continue
            if name in self.of_variants:
                with self.at(key):
                    self.setting(name, self.raw(value))
                continue
            before, attempts = list(self.faults), []
            for study in (study for study in _PLAYING.values() if name in study.options):
                self.option(study.options[name], key, value, {})
                attempts.append(self.faults)
                self.faults = list(before)
            self.faults = min(attempts, key=len)

    def option(self, option: Option, key: Node, value: Node, given: dict[str, Any]) -> None:
        faults = len(self.faults)
        with self.at(key):
            if option.name == "targets":
                given["targets"] = given.get("targets", ()) + self.read_targets(value)
                return
            if option is VARIANTS:
                given |= layered(given, {"variants": self.variants(self.raw(value))})
                return
            read = option.read(self.compared(value) if option.name == "rule_sets" else self.raw(value))
            for spec in specs_in(read) if takes_strategies(option.kind) else ():
                with self.at(next((item for item in value.items or () if item.text == spec), key)):
                    self.player(spec)
            if option.name == "metrics":
                self.resolver.compile_metrics(self.resolver.metrics(read))
            if len(self.faults) == faults:
                given[option.name] = self.folder / read if isinstance(read, Path) else read

    def compared(self, node: Node) -> list[RuleSet]:
        if node.pairs is not None:
            named = self.entries(node, "rule_sets", spelling=tidy).values()
            return [RuleSet(key.text or "", self.settings(value)) for key, value in named]
        items = node.items or [Node(node.line, name.strip()) for name in (node.text or "").split(",")]
        written = ((item, self.settings(item)) for item in items)
        return [
            RuleSet(item.text, settings) if item.text else read_rule_set(settings)
            for item, settings in written
        ]

    def experiment(self, key: Node, body: Node) -> Experiment | None:
        study = self.study(key, body)
        if body.pairs is None:
            return None
        options = study.options if study else _ANY_OPTION
        own = self.keyed(
            body,
            f"A {study.name} study" if study else "A study",
            {*options, *_OWN_KEYS},
        )
        if study is None:
            return None
        texts = self.prose({name: value for name, (_, value) in own.items()})
        given: dict[str, Any] = {"seed": DEFAULT_SEED} if "seed" in options else {}
        given |= self.of_the_file
        if "targets" in options:
            given["targets"] = self.targets
        defaults = self.defaults_for(own)
        options_given = {name: own[name] for name in own if name == "rules" or name not in _OWN_KEYS}
        # `compare` has rule sets of its own. The default one is only a base for those without a name.
        base = (
            self.settings(defaults.pop("rules")[1]) if "rule_sets" in options and "rules" in defaults else {}
        )
        inherited = self.take(defaults, study, given) - self.take(options_given, study, given)
        if self.language:
            given["language"] = self.language
        if self.added:
            given = layered(given, {"variants": self.added})
        if "rule_sets" in given:
            given["rule_sets"] = tuple(
                each.on(base) if "=" in each.name else each for each in given["rule_sets"]
            )
        trained = any(path.suffix.lower() == SUFFIX for path in self.resolver.awaited)
        try:
            request = Request(
                study,
                given,
                self.resolver,
                self.paths,
                key.text,
                texts.get("title"),
                inherited,
                texts.get("note"),
            )
            return Experiment(key.text or "", study.name, study.prepare(request), request, trained)
        except UnknownMetric as error:
            self.note(self.target_lines[error.metric], str(error))
            return None
        except PitstopError as error:
            self.note(own.get(error.option or "", (key,))[0].line, str(error))
            return None

    def defaults_for(self, own: Entries) -> Entries:
        """A named rule set is that game: it replaces the default one, and `printed` is as printed."""
        name = tidy(own["rules"][1].text) if "rules" in own else None
        left_out = {"rules"} if name in self.rule_sets else set()
        if name in PRINTED:
            kept = {name for name, each in SETTINGS.items() if each.left_to_the_table}
            left_out |= {*RULE_OPTIONS, *self.of_variants} - kept
        return {key: entry for key, entry in self.defaults.items() if key not in left_out}

    def take(self, entries: Entries, study: Study[Plan], given: dict[str, Any]) -> set[str]:
        """Read those of the entries that the study takes into `given`. Returns what they set."""
        settings = self.settings(entries["rules"][1]) if "rules" in entries else {}
        options = self.of_variants | study.options
        given |= layered(given, {name: options[name].read(value) for name, value in settings.items()})
        names = [name for name in entries if name in options and name != "rules"]
        for name in names:
            self.option(options[name], *entries[name], given)
        self.fold(given)
        return {*settings, *names}

    def fold(self, given: dict[str, Any]) -> None:
        """Move the variants' settings into them, so that they go wherever their variant goes."""
        with suppress(PitstopError):  # planning the study meets it again
            own = {name: given[name] for name in given if name == "variants" or name in self.of_variants}
            folded = self.resolver.with_variants(own)
            for name in own:
                del given[name]
            given |= folded

    def study(self, key: Node, body: Node) -> Study[Plan] | None:
        entry = self.entries(body, "An experiment").get("study")
        if body.pairs is None and not body.blank:
            return None  # which is its one fault
        with self.at(entry[0] if entry else key):
            if entry is None:
                raise PitstopError(f"'{key.text}' needs a line 'study:' with one of: {', '.join(_PLAYING)}.")
            return _PLAYING[Choice(tuple(_PLAYING)).read(self.raw(entry[1]))]
        return None


def _recommended(raw: Any, experiments: Sequence[Experiment]) -> str:
    name = Text("the name of a rule set").read(raw)
    compared = [it.name for each in experiments for it in each.request.given.get("rule_sets", ())[1:]]
    if tidy(name) not in map(tidy, compared):
        raise PitstopError(
            f"To recommend '{name}', add a compare study that sets it against the game it is to replace, "
            f"as in 'rule_sets: [printed, {name}]'."
        )
    return name


def _is_cards_block(pair: tuple[Node, Node]) -> bool:
    """Or else `cards` may be the count of a card of that name."""
    return key_of(pair[0].text) == "cards" and pair[1].text is None
