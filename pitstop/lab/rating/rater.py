"""Rates each card of one rule set: its worth, its use, the choice that it offers and its effect."""

import math
from contextlib import suppress
from dataclasses import replace

from pitstop.lab.rating import verdict
from pitstop.lab.rating.dealing import Dealing, ExtraDeal
from pitstop.lab.trials.design import TrialDesign
from pitstop.lab.trials.new_cards import changes_points, play_for_targets
from pitstop.lab.trials.summing_up import blanks_of
from pitstop.lab.trials.trial import Trial
from reports.findings.trials import Blanks
from reports.studies.rate.findings import CardRating, CardVerdict, Ground
from simulator.cards import EXIT, FINISH, KINDS, PITSTOP, START, WILD
from simulator.data_cards import DataCard
from simulator.execution.batch import seed_for
from simulator.execution.runner import Runner
from simulator.rules import Rules, Unplayable
from simulator.stats.estimates import Estimate
from simulator.variants import BY_CHOICE

# A card that acts when it is drawn comes among the first so many draws. As the very first it would find
# everyone on the grid, where a blow costs nothing.
EARLY_DRAWS = 10
_OF_THE_TRACK = ("START", "lap", "FINISH")  # with blanks in their place there would be no race


def deals_in(rules: Rules) -> dict[str, ExtraDeal]:
    """For each card in play, by name. The laps count as one."""
    names, copies, new = rules.card_names(), rules.in_play(), rules.new_cards()
    kinds = {names[START]: (START,), "lap": tuple(range(1, rules.laps + 1))}
    kinds |= {names[card]: (card,) for card in (FINISH, WILD, PITSTOP, EXIT, *new)}
    drawn = {names[card] for card, kind in new.items() if kind.play == "when_drawn"}
    return {
        name: ExtraDeal(in_play, EARLY_DRAWS if name in drawn else 0)
        for name, cards in kinds.items()
        if (in_play := tuple(card for card in cards if copies[card]))
    }


def subjects_of(rules: Rules) -> list[str]:
    """The cards that the answer is about: the new ones, or else all."""
    deals = deals_in(rules)
    return [name for name, deal in deals.items() if deal.cards[0] >= KINDS] or list(deals)


class Rater:
    def __init__(self, design: TrialDesign, runner: Runner, rules: Rules) -> None:
        self._design, self._runner, self._rules = design, runner, rules
        self._deals, self._subjects = deals_in(rules), subjects_of(rules)
        self._printed = [name for name, deal in self._deals.items() if deal.cards[0] < KINDS]
        self.thresholds = verdict.thresholds_for(rules)
        [trial] = design.trials(runner, [(rules, None)])
        self.trial = play_for_targets(runner, trial)
        self._for_wins = self._for_points = self._dealing(self.trial, design.by)

    def ratings(self) -> list[CardRating]:
        self._settle()
        if self._needs_title_play():
            [trial] = self._design.trials(self._runner, [(self._rules, None)], by="titles")
            self.trial.for_titles = play_for_targets(self._runner, trial, without="casual")
            self._for_points = self._dealing(trial, "titles")
            self._settle()
        chosen = [self._deals[name] for name in self._subjects if self._offers_a_choice(name)]
        self._for_wins.play({it._replace(at_once=True): self._for_wins.looks(it) for it in chosen})
        effects = self._effects()
        return [replace(self._rating(name), blanks=effects.get(name)) for name in self._deals]

    def best_printed(self, figure: str) -> str:
        return max(self._printed, key=lambda name: self._gain(name, figure).value)

    def _dealing(self, trial: Trial, by: str, blanks_for: tuple[int, ...] = ()) -> Dealing:
        effort, learning = self._design.effort, trial.learning
        # Short seasons give narrower intervals, and are all one to players who race to win.
        rules = trial.rules if by == "titles" else trial.rules.changed(season_length=1)
        most = effort.most_games / effort.games
        races = [int(trial.games * min(2**look, most)) for look in range(1 + math.ceil(math.log2(most)))]
        seed, is_learnt = seed_for(trial.seed, "rate", by), not learning or learning.settled
        races = races if is_learnt else races[:1]
        return Dealing(
            self._runner,
            rules.with_blanks_for(blanks_for),
            trial.strongs,
            seed,
            races,
            effort.risk,
            is_learnt,
        )

    def _gain(self, name: str, figure: str) -> Estimate:
        return (self._for_wins if figure == "wins" else self._for_points).gain(self._deals[name], figure)

    def _allowed(self, name: str) -> verdict.Allowed:
        def by_worth(figure: str, least: float) -> set[CardVerdict]:
            best = None if name in self._printed else self._gain(self.best_printed(figure), figure)
            return verdict.by_worth(self._gain(name, figure), least, best)

        win_rate = self._for_wins.share(self._deals[name], "wins")
        return {
            Ground.DECIDES: verdict.by_win_rate(win_rate, self.thresholds.decisive),
            Ground.WINS: by_worth("wins", self.thresholds.least_wins),
            Ground.POINTS: by_worth("lead", self.thresholds.least_points),
        }

    def _settle(self) -> None:
        """A first look at every card, and then more races for each figure that leaves a verdict open."""
        scales = {Ground.DECIDES: "wins", Ground.WINS: "wins", Ground.POINTS: "lead"}
        dealings = {"wins": self._for_wins, "lead": self._for_points}
        for dealing in dealings.values():
            dealing.play(dict.fromkeys(self._deals.values(), 1))
        while True:
            doubts: dict[str, list[str]] = {figure: [] for figure in dealings}
            for name, allowed in ((name, self._allowed(name)) for name in self._deals):
                for ground, open_ones in allowed.items() if verdict.possible(allowed)[1:] else ():
                    figure, best = scales[ground], CardVerdict.TOO_STRONG in open_ones
                    doubts[figure] += [name, *[self.best_printed(figure)] * best] * (len(open_ones) > 1)
            if self._for_points is self._for_wins:
                doubts["wins"] += doubts.pop("lead")
            grown = [dealings[it].look_again(map(self._deals.__getitem__, doubts[it])) for it in doubts]
            if not any(grown):
                return

    def _needs_title_play(self) -> bool:
        """One who races to win cares nothing for points, so cannot show that a card is no use for them."""
        if not self._design.has_both_goals or self._design.by == "titles" or not self._for_wins.is_learnt:
            return False
        weak = {CardVerdict.DUD, CardVerdict.HARMFUL}
        return any(map(changes_points, self._rules.variants)) or any(
            weak & {*verdict.possible(self._allowed(name))}
            for name in self._subjects
            if self._is_chosen(name)
        )

    def _is_chosen(self, name: str) -> bool:
        """Whether its holder decides when it is played."""
        card = self._deals[name].cards[0]
        kind = self._rules.acting_cards().get(card)
        return card < KINDS or bool(kind and kind.play in (*BY_CHOICE, "in_answer"))

    def _offers_a_choice(self, name: str) -> bool:
        """Only a learner can be made to play a card at once, and an answer is given at once or never."""
        kind = self._rules.new_cards().get(self._deals[name].cards[0])
        return self._design.strong.learns and (not kind or kind.play in BY_CHOICE)

    def _verdict(self, name: str) -> tuple[CardVerdict, Ground]:
        decided, ground = verdict.verdict_on(self._allowed(name))
        if decided is CardVerdict.UNSETTLED and not (self._for_wins.is_learnt and self._for_points.is_learnt):
            return decided, Ground.NOT_LEARNT
        is_new_to_them = name not in self._printed and self._is_chosen(name) and not self.trial.learning
        if is_new_to_them and decided in (CardVerdict.DUD, CardVerdict.HARMFUL):
            return CardVerdict.UNSETTLED, Ground.NOT_PRACTISED
        return decided, ground

    def _rating(self, name: str) -> CardRating:
        deal, dealing, (decided, ground) = self._deals[name], self._for_wins, self._verdict(name)
        at_once, kind = deal._replace(at_once=True), self._rules.new_cards().get(deal.cards[0])
        alone = self._worth_alone(name) if decided in (CardVerdict.FAIR, CardVerdict.TOO_STRONG) else None
        return CardRating(
            card=name,
            verdict=decided,
            worth=self._gain(name, "wins"),
            ground=ground,
            possible=verdict.possible(self._allowed(name)) if ground is Ground.TOO_NEAR else (),
            play=kind.play if kind else None,
            copies=sum(self._rules.in_play()[card] for card in deal.cards),
            games=dealing.races_of(deal),
            win_rate=dealing.share(deal, "wins"),
            points=self._gain(name, "points"),
            lead=self._gain(name, "lead"),
            use=dealing.share(deal, "played", of="could_play") if self._is_chosen(name) else None,
            choice=dealing.gain(deal, "wins", over=at_once) if dealing.looks(at_once) else None,
            worth_alone=alone,
            numbers=self._numbers(name),
        )

    def _worth_alone(self, name: str) -> Estimate | None:
        """With blanks for the other new cards, if there are any."""
        deal, acting = self._deals[name], self._rules.acting_cards()
        if deal.cards[0] not in acting or len(acting) == 1:
            return None
        dealing = self._dealing(self.trial, self._design.by, tuple(acting.keys() - deal.cards))
        while dealing.look_again([deal]):
            if len(verdict.by_worth(dealing.gain(deal, "wins"), self.thresholds.least_wins, None)) == 1:
                break
        return dealing.gain(deal, "wins")

    def _numbers(self, name: str) -> dict[str, int]:
        """Those of a data card's steps that help its player, by the settings that change them."""
        for each in self._rules.variants:
            if isinstance(card := each.code, DataCard) and card.name == name:
                steps, settings = card.steps_with(each.parameters), each.settings()
                helping = {
                    knob: steps[at].number for at, knob in card.knob_names.items() if steps[at].worth > 0
                }
                return {setting: helping[knob] for setting, knob in settings.items() if knob in helping}
        return {}

    def _effects(self) -> dict[str, Blanks]:
        """The targets with blanks in the place of each card. With no new card left, players adapt anew."""
        rules, without = self._rules, {}
        for name in self._subjects:
            cards = self._deals[name].cards
            if name not in _OF_THE_TRACK and (name in self._printed or cards[0] in rules.acting_cards()):
                with suppress(Unplayable):
                    without[name] = rules.with_blanks_for(cards)
        anew = {name: (each, None) for name, each in without.items() if not each.acting_cards()}
        trials = dict(zip(anew, self._design.trials(self._runner, list(anew.values())), strict=True))
        for name in without.keys() - trials.keys():
            trials[name] = replace(self.trial, rules=without[name], seed=seed_for(self.trial.seed, name))
        played = {name: play_for_targets(self._runner, trials[name]) for name in without}
        return {name: blanks_of(self._design, self.trial, it, len(played) + 1) for name, it in played.items()}
