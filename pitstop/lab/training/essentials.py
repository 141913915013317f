"""Rule sets that differ only in what a player cannot care about share one trained player."""

from dataclasses import replace

from pitstop.plugins.strategies import NamedStrategy
from simulator.compiler.sources import names_in
from simulator.data_cards import DataCard
from simulator.rules import SETTINGS, Rules, Scope
from simulator.variants import HOOKS, Variant
from strategies.learner.weights import nearest_edition

_SEASON_SETTINGS = ("dealer", *(name for name, setting in SETTINGS.items() if setting.scope is Scope.SCORES))
_SEASON_IN_A_VIEW = {*_SEASON_SETTINGS, "season_points", "race_number", "scored"}


def goal_of(player: NamedStrategy, rules: Rules) -> str:
    return "titles" if player.untrained(rules).parameters.get("titles") else "wins"


def rules_to_learn(rules: Rules, by: str) -> Rules:
    """Strip the rules of all that cannot bear on how to play for this goal."""
    if all(_is_left_out(variant) for variant in rules.variants):
        rules = replace(rules, variants=())
    in_races = tuple(variant for variant in rules.variants if not _only_scores(variant))
    if by == "titles" or any(_sees_the_season(variant) for variant in in_races):
        return rules
    printed = Rules.of(edition=nearest_edition(rules), laps=rules.laps)
    usual_season = {name: getattr(printed, name) for name in _SEASON_SETTINGS}
    return replace(rules.changed(**usual_season), variants=tuple(map(_without_scores, in_races)))


def is_printed(rules: Rules) -> bool:
    """Whether these are just the rules that a shipped player has settled on."""
    return rules.as_played() == Rules.of(edition=nearest_edition(rules), players=rules.players).as_played()


def _is_left_out(variant: Variant) -> bool:
    return isinstance(variant.code, DataCard) and not variant.parameters[variant.name]


def _only_scores(variant: Variant) -> bool:
    return not variant.cards and {*HOOKS} & {*variant.code.members} == {"points"}


def _sees_the_season(variant: Variant) -> bool:
    return any(names_in(helper.__code__) & _SEASON_IN_A_VIEW for helper in variant.code.helpers)


def _without_scores(variant: Variant) -> Variant:
    card = variant.code
    if not isinstance(card, DataCard):
        return variant
    scores = (name for place, name in card.knob_names.items() if card.steps[place].operation == "score")
    return variant.with_knobs(dict.fromkeys(scores, 0))
