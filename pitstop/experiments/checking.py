"""Reads an experiments file into layers of options, and checks its studies.

Each value is read by its option, and the layers are stacked by `Request`, just as for flags. What this
module adds is names, defaults, and the telling of every fault at once with its line.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any

from pitstop.options.kinds import Targets, Text, takes_strategies
from pitstop.options.paths import Paths
from pitstop.options.request import InFile, Layer, Request, strategies_in
from pitstop.options.rule_sets import PRINTED, RuleSet, read_rule_set
from pitstop.options.studies import LANGUAGE, STUDIES, Study
from pitstop.options.targets import TargetChange, UnknownMetric
from pitstop.options.variants import RULE_OPTIONS, VARIANTS, rule_key
from pitstop.plugins.cards_file import CardReader
from pitstop.plugins.resolver import Resolver
from pitstop.plugins.variants import built_in_names
from pitstop.studies import planner_of
from pitstop.yaml_file import Entries, FileError, Node, Walker, missing_space, read_tree
from reports import ENGLISH
from reports.words.language import say, speaking
from simulator.errors import PitstopError, did_you_mean
from simulator.files import real
from simulator.rules import SETTINGS, setting_named, settings_of
from simulator.values import Choice, Option, tidy
from simulator.variants import Variant

FORMAT = 1
DEFAULT_SEED = 1
MOST_EXPERIMENTS = 100
MOST_RACES = 10**11
_MOST_LETTERS = {"title": 300, "author": 300, "summary": 3000, "note": 3000}

_STUDIES = {study.name: study for study in STUDIES.values() if study.is_experiment}
_ANY_OPTION = {name: option for study in _STUDIES.values() for name, option in study.options.items()}
_FRONT_PAGE = ("title", "author", "summary", "language", "date", "recommend")
_SECTIONS = ("format", *_FRONT_PAGE, "defaults", "rules", "strategies", "targets", "experiments")
_OWN_KEYS = ("study", "title", "note")  # of an experiment, whatever a variant calls its cards


def check(
    path: Path,
    resolver: Resolver,
    paths: Paths | None = None,
    added: Sequence[Variant] = (),
    language: str | None = None,
) -> tuple[dict[str, str], dict[str, Request]]:
    """Return the words of the file's front page, and each experiment's request by its name.

    The `added` variants are played in every experiment, and a `language` wins over any in the file.
    """
    overrides = {"variants": tuple(added), "language": language}
    reader = _FileReader(
        resolver, paths or Paths(), Layer({name: value for name, value in overrides.items() if value})
    )
    with reader.reporting(path):
        checked = reader.file(read_tree(path))
    return checked  # noqa: RET504 - a fault is raised on leaving the block


class _FileReader(Walker):
    def __init__(self, resolver: Resolver, paths: Paths, overrides: Layer) -> None:
        super().__init__()
        self.resolver = resolver
        self.paths = paths
        self.overrides = overrides
        self.sections: Entries = {}
        self.rule_sets: dict[str, RuleSet] = {}
        self.top: dict[str, Any] = {"seed": DEFAULT_SEED}  # the options that stand at the top of the file
        self.defaults: Entries = {}
        self.base: Mapping[str, Any] = {}  # the default rule set of the `compare` that is being read
        self.variants_met = [*built_in_names().values(), *overrides.values.get("variants", ())]
        self.variant_settings: dict[str, Option] = {}
        self.target_lines: dict[str | None, int] = {}  # by metric, as only a study knows which there are
        self.races: Counter[int] = Counter()  # that are planned, by the line of their experiment

    # ---- The file

    def file(self, root: Node) -> tuple[dict[str, str], dict[str, Request]]:
        self.sections = self.entries(root, "The file", _SECTIONS)
        self.check_format(self.section("format") if "format" in self.sections else None, FORMAT)
        listed = self.named("experiments")
        self.look_ahead(listed)
        self.read_shared_sections()
        if not 1 <= len(listed) <= MOST_EXPERIMENTS:
            message = f"Under 'experiments:' give 1 to {MOST_EXPERIMENTS}, as `pitstop init` shows."
            raise FileError(self.section("experiments").line, message)
        requests = {
            key.text or "": request for key, body in listed if (request := self.experiment(key, body))
        }
        self.resolver.awaited = set()
        if (total := self.races.total()) > MOST_RACES:
            [(line, _)] = self.races.most_common(1)
            self.note(line, f"The file plans {total:.1e} races, most of them here. The limit is 1e11.")
        return self.front_page(list(requests.values())), requests

    def section(self, name: str) -> Node:
        return self.sections[name][1] if name in self.sections else Node(1)

    def named(self, section: str) -> list[tuple[Node, Node]]:
        """Return the keys and values of a section whose keys are the user's own names."""
        return list(self.entries(self.section(section), section, spelling=tidy).values())

    def look_ahead(self, listed: Sequence[tuple[Node, Node]]) -> None:
        """Read the file once for its variants and saved weights, which an earlier line may speak of."""
        sought = {name: _ANY_OPTION[name] for name in ("variants", "rule_sets", "save")}
        faults = self.faults.copy()
        self.read_rule_sets()
        bodies = [self.section("defaults"), *(body for _, body in listed[:MOST_EXPERIMENTS])]
        layers = [self.layer(self.keyed(body, "A study", {*sought, "rules"}), sought) for body in bodies]
        self.faults = faults  # the true ones are found again
        saved = [layer.values["save"] for layer in layers if "save" in layer.values]
        self.resolver.awaited = {real(self.resolver.folder / path) for path in saved}
        settings = settings_of(self.variants_met)
        self.variant_settings = {name: settings[name] for name in settings if name not in _ANY_OPTION}

    def read_rule_sets(self) -> None:
        self.rule_sets = {name: read_rule_set(name) for name in PRINTED}
        for key, node in self.named("rules"):
            self.rule_sets[tidy(key.text)] = RuleSet(key.text or "", self.rule_set(node).settings)

    def read_shared_sections(self) -> None:
        self.read_rule_sets()
        for key, node in self.named("strategies"):
            with self.at(node):
                self.resolver.name(key.text or "", "sprinter")  # so that a fault has no echo where it is used
                spec = Text().read(self.raw(node))
                self.resolver.compile(self.resolver.find(spec))
                self.resolver.name(key.text or "", spec)
        if "language" in self.sections:
            with self.at(self.section("language")):
                self.top["language"] = LANGUAGE.read(self.raw(self.section("language")))
        self.top["targets"] = self.targets(self.section("targets"))
        self.defaults = self.keyed(self.section("defaults"), "defaults", {*_ANY_OPTION, "rules"})

    def front_page(self, requests: Sequence[Request]) -> dict[str, str]:
        first = requests[0]["language"] if requests else ENGLISH
        language = self.overrides.values.get("language") or self.top.get("language", first)
        with speaking(language):
            front = {"title": say("report-title"), "language": language, "date": date.today().isoformat()}
        if "recommend" in self.sections and not self.faults:
            with self.at(self.section("recommend")):
                front["recommend"] = _recommended(self.raw(self.section("recommend")), requests)
        if "date" in self.sections:
            with self.at(self.section("date")):
                front["date"] = _date(self.raw(self.section("date")))
        return front | self.prose(self.sections)

    def prose(self, entries: Entries) -> dict[str, str]:
        """Read those of the entries that are the author's own words."""
        texts = {}
        for name in entries.keys() & _MOST_LETTERS:
            with self.at(node := entries[name][1]):
                text = Text(f"the {name} as plain text, in quotes if it holds a colon").read(self.raw(node))
                if len(text) > (most := _MOST_LETTERS[name]):
                    raise PitstopError(f"The {name} takes at most {most:,} characters. Shorten it.")
                texts[name] = text
        return texts

    # ---- An experiment

    def study(self, key: Node, body: Node) -> Study | None:
        entry = self.entries(body, "An experiment").get("study")
        if body.pairs is None and not body.blank:
            return None  # which is its one fault
        with self.at(entry[0] if entry else key):
            if entry is None:
                raise PitstopError(f"'{key.text}' needs a line 'study:' with one of: {', '.join(_STUDIES)}.")
            return _STUDIES[Choice(tuple(_STUDIES)).read(self.raw(entry[1]))]
        return None

    def experiment(self, key: Node, body: Node) -> Request | None:
        if (study := self.study(key, body)) is None:
            if body.pairs:
                self.keyed(body, "A study", {*_ANY_OPTION, *_OWN_KEYS, "rules"})
            return None
        own = self.keyed(body, f"A {study.name} study", {*study.options, *_OWN_KEYS, "rules"})
        self.resolver.awaited = self.paths.files_written()
        top = Layer({name: value for name, value in self.top.items() if name in study.options})
        defaults = self.defaults_for(own)
        if "rule_sets" in study.options:
            self.base = self.rule_set(defaults.pop("rules")[1]).settings if "rules" in defaults else {}
        beneath = (top, self.layer(defaults, study.options))
        in_file = InFile(key.text, defaults=beneath, overrides=self.overrides, **self.prose(own))
        options = self.layer({name: own[name] for name in own if name not in _OWN_KEYS}, study.options)
        try:
            request = Request(study, options, self.resolver, self.paths, in_file)
            self.races[key.line] += planner_of(study.name)(request).races
            return request
        except UnknownMetric as error:
            self.note(self.target_lines[error.metric], str(error))
        except PitstopError as error:
            self.note(own[error.option][0].line if error.option in own else key.line, str(error))
        return None

    def defaults_for(self, own: Entries) -> Entries:
        """A named rule set is that game: it replaces the default one, and `printed` is as printed."""
        name = tidy(own["rules"][1].text or "") if "rules" in own else None
        left_out = {"rules"} if name in self.rule_sets else set()
        if name in PRINTED:
            kept = {name for name, setting in SETTINGS.items() if setting.left_to_the_table}
            left_out |= {*RULE_OPTIONS, *self.variant_settings} - kept
        return {key: entry for key, entry in self.defaults.items() if key not in left_out}

    # ---- Options

    def keyed(self, node: Node, what: str, known: Collection[str]) -> Entries:
        """Return entries that may include variants' settings. A `cards:` block joins the variants."""
        entries = self.entries(node, what, known, rule_key, also={*self.variant_settings, "cards"})
        if "cards" not in entries or ("cards" in self.variant_settings and entries["cards"][1].text):
            return entries  # which may hold the count of a card that is called CARDS
        key, block = entries.pop("cards")
        reader = CardReader()
        try:
            cards = [Node(key.line, spec) for spec in reader.written_out(block)]
        except FileError as fault:
            self.note(fault.line, fault.message)
            return entries
        self.faults += reader.faults
        key, named = entries.get("variants", (key, Node(key.line, items=())))
        variants = [named] if named.items is None else named.items
        return entries | {"variants": (key, Node(key.line, items=(*variants, *cards)))}

    def layer(self, entries: Entries, options: Mapping[str, Option]) -> Layer:
        """Read those of the entries that are among the options, and leave out any that is at fault."""
        options = {**self.variant_settings, **options}
        values = {}
        for name, (key, node) in entries.items():
            if name in options and name != "rules":
                with self.at(key):
                    faults = len(self.faults)
                    value = self.value(options[name], key, node)
                    if len(self.faults) == faults or name in ("targets", "rule_sets"):
                        values[name] = value
        return Layer(values, self.rule_set(entries["rules"][1]).settings if "rules" in entries else {})

    def value(self, option: Option, key: Node, node: Node) -> Any:
        """Read one option, and compile the plug-ins that it names, so that no fault waits for the races."""
        if option.name == "targets":
            return self.targets(node)
        if option.name == "variants":
            return self.variants(self.raw(node))
        if option.name == "played_by":
            return self.rule_set(node)
        value = option.read(self.compared(node) if option.name == "rule_sets" else self.raw(node))
        if option.name == "metrics":
            self.resolver.compile(*self.resolver.metrics(value))
        for spec in strategies_in(value) if takes_strategies(option.kind) else ():
            with self.at(next((item for item in node.items or () if item.text == spec), key)):
                self.resolver.compile(self.resolver.find(spec))
        return value

    def variants(self, raw: Any) -> tuple[Variant, ...]:
        found = self.resolver.variants(VARIANTS.read(raw))
        self.variants_met += found
        self.resolver.compile(*found)
        return found

    def targets(self, node: Node) -> tuple[TargetChange, ...]:
        """Read targets one by one, so that each has its own line."""
        if node.pairs is None and not node.blank:
            parts = [(item, item) for item in node.items or [node]]
        else:
            pairs = self.entries(node, "targets").values()
            parts = [(key, Node(key.line, pairs=((key, value),))) for key, value in pairs]
        changes: list[TargetChange] = []
        for place, part in parts:
            with self.at(place):
                for change in Targets().read(self.raw(part)):
                    changes.append(change)
                    self.target_lines[change.metric] = place.line
        return tuple(changes)

    def rule_set(self, node: Node) -> RuleSet:
        """Read a rule set that is given by its name, as text or as keys."""
        if node.text is None:
            return read_rule_set(
                self.layer(self.keyed(node, "A rule set", RULE_OPTIONS), RULE_OPTIONS).values
            )
        if tidy(node.text) in self.rule_sets:
            return RuleSet(node.text, self.rule_sets[tidy(node.text)].settings)
        with self.at(node):
            if "=" not in node.text:
                hint = did_you_mean(node.text, self.rule_sets)
                raise PitstopError(missing_space(node.text) or f"There is no rule set '{node.text}'. {hint}")
            written = read_rule_set(node.text)
            settings = dict(written.settings)
            if "variants" in settings:
                settings["variants"] = self.variants(settings["variants"])
            for name in settings.keys() - RULE_OPTIONS.keys():
                settings[name] = (self.variant_settings.get(name) or setting_named(name)).read(settings[name])
            return replace(written, settings=settings)
        return RuleSet(node.text, {})

    def compared(self, node: Node) -> list[RuleSet]:
        """Read `rule_sets`. One with a name is that game, and any other changes the default rule set."""
        if node.pairs is not None:
            named = self.entries(node, "rule_sets", spelling=tidy).values()
            return [RuleSet(key.text or "", self.rule_set(value).settings) for key, value in named]
        rule_sets = []
        for item in node.items or [Node(node.line, name.strip()) for name in (node.text or "").split(",")]:
            rule_set = self.rule_set(item)
            stands_alone = tidy(item.text or "") in self.rule_sets or not rule_set.settings
            rule_sets.append(rule_set if stands_alone else rule_set.on(self.base))
        return rule_sets


def _date(raw: Any) -> str:
    with suppress(ValueError):
        return date.fromisoformat(str(raw)).isoformat()
    raise PitstopError("Write the date as year, month and day, such as 2026-03-31.")


def _recommended(raw: Any, requests: Sequence[Request]) -> str:
    name = Text("the name of a rule set").read(raw)
    compared = [tidy(rules.name) for request in requests for rules in request.given.get("rule_sets", ())[1:]]
    if tidy(name) not in compared:
        raise PitstopError(
            f"To recommend '{name}', add a compare study that sets it against the game it is to replace, "
            f"as in 'rule_sets: [printed, {name}]'."
        )
    return name
