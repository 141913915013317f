"""Rates each card of one rule set: its worth, its use, the choice that it offers and its effect."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace

from reports.findings.trials import Blanks, PlayLevel

from pitstop.lab.rating import verdict
from pitstop.lab.rating.dealing import Dealing, ExtraDeal
from pitstop.lab.trials.design import TrialDesign
from pitstop.lab.trials.new_cards import play_for_targets
from pitstop.lab.trials.summing_up import blanks_of
from pitstop.lab.trials.trial import Trial
from pitstop.plugins.variants import changes_points
from reports.studies.rate.findings import CardRating, CardVerdict, Ground
from simulator.cards import EXIT, FINISH, KINDS, PITSTOP, START, WILD
from simulator.data_cards import DataCard
from simulator.execution.batch import seed_for
from simulator.execution.runner import Runner
from simulator.rules import Rules, Unplayable
from simulator.stats.estimates import Estimate
from simulator.variants import BY_CHOICE

# Each card is also dealt among the first so many draws, as one for the end of a race is dead weight at its
# start. One that acts when drawn comes only so: as the very first draw it would strike a car on the grid.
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
        self._changes_points = any(map(changes_points, rules.variants))
        # The printed cards are measured on these too.
        self.scales = [
            Ground.WINS,
            Ground.LATER,
            Ground.POINTS,
            *[Ground.POINTS_LATER] * self._changes_points,
        ]
        [trial] = design.trials(runner, [(rules, None)])
        self.trial = play_for_targets(runner, trial)
        self._for_wins = self._for_points = self._dealing(self.trial, design.by)

    def ratings(self, after_a_look: Callable[[], None]) -> list[CardRating]:
        self._settle(after_a_look)
        if self._needs_title_play():
            [trial] = self._design.trials(self._runner, [(self._rules, None)], by="titles")
            self.trial.for_titles = play_for_targets(self._runner, trial, without=PlayLevel.CASUAL)
            self._for_points = self._dealing(trial, "titles")
            self._settle(after_a_look)
        effects = self._effects()
        return [
            replace(each, blanks=effects.get(each.card), worth_alone=self._worth_alone(each))
            for each in self.so_far()
        ]

    def so_far(self) -> list[CardRating]:
        """By the races that have been played."""
        return list(map(self._rating, self._deals))

    def best_printed(self, ground: Ground) -> str:
        return max(self._printed, key=lambda name: self._gain(name, ground).value)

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

    def _grounds(self, name: str) -> list[Ground]:
        """Only a learner can be made to play a card at once, and an answer is given at once or never."""
        kind = self._rules.new_cards().get(self._deals[name].cards[0])
        is_timed = (
            name in self._subjects and self._design.strong.learns and (not kind or kind.play in BY_CHOICE)
        )
        return [*self.scales, Ground.AT_ONCE] if is_timed else self.scales

    def _measure(self, name: str, ground: Ground) -> tuple[Dealing, ExtraDeal]:
        """The races that a rule goes by."""
        deal = self._deals[name]
        if ground in (Ground.LATER, Ground.POINTS_LATER):
            deal = deal._replace(within=EARLY_DRAWS)
        elif ground is Ground.AT_ONCE:
            deal = deal._replace(at_once=deal.cards)
        return self._for_points if ground.is_in_points else self._for_wins, deal

    def _gain(self, name: str, ground: Ground) -> Estimate:
        dealing, deal = self._measure(name, ground)
        return dealing.gain(deal, "lead" if ground.is_in_points else "wins")

    def _allowed(self, name: str) -> verdict.Allowed:
        limits, win_rate = self.thresholds, self._for_wins.share(self._deals[name], "wins")
        allowed = {Ground.DECIDES: verdict.by_win_rate(win_rate, limits.decisive)}
        for ground in self._grounds(name):
            scale = ground if ground in self.scales else Ground.WINS
            best = None if name in self._printed else self._gain(self.best_printed(scale), scale)
            least = limits.least_points if ground.is_in_points else limits.least_wins
            allowed[ground] = verdict.by_worth(self._gain(name, ground), least, best)
            if ground is Ground.AT_ONCE and CardVerdict.HARMFUL in allowed[ground]:  # the haste does the harm
                allowed[ground] = allowed[ground] - {CardVerdict.HARMFUL} | {CardVerdict.DUD}
        return allowed

    def _settle(self, after_a_look: Callable[[], None]) -> None:
        """A first look at every card, and then more races for each figure that leaves a verdict open."""
        figures = [self._measure(name, ground) for name in self._deals for ground in self._grounds(name)]
        figures = [(dealing, deal) for dealing, deal in figures if not dealing.looks(deal)]
        while figures:
            for dealing in dict.fromkeys(dealing for dealing, _ in figures):
                dealing.look_again(deal for each, deal in figures if each is dealing)
            if self.trial.for_titles or not self._needs_title_play():  # or a card for points would seem a dud
                after_a_look()
            doubts = (self._measure(*each) for name in self._deals for each in self._doubts(name))
            figures = [(dealing, deal) for dealing, deal in doubts if dealing.may_go_on(deal)]

    def _doubts(self, name: str) -> Iterator[tuple[str, Ground]]:
        allowed = self._allowed(name)
        for ground in verdict.in_doubt(allowed):
            yield name, ground
            if ground in self.scales and CardVerdict.TOO_STRONG in allowed[ground]:
                yield self.best_printed(ground), ground

    def _needs_title_play(self) -> bool:
        """One who races to win cares nothing for points, so cannot show that a card is no use for them."""
        if not self._design.has_both_goals or self._design.by == "titles" or not self._for_wins.is_learnt:
            return False
        weak = {CardVerdict.DUD, CardVerdict.HARMFUL}
        return self._changes_points or any(
            weak & {*verdict.possible(self._allowed(name))}
            for name in self._subjects
            if self._is_chosen(name)
        )

    def _is_chosen(self, name: str) -> bool:
        """Whether its holder decides when it is played."""
        card = self._deals[name].cards[0]
        kind = self._rules.acting_cards().get(card)
        return card < KINDS or bool(kind and kind.play in (*BY_CHOICE, "in_answer"))

    def _verdicts_from_misuse(self, name: str) -> tuple[CardVerdict, ...]:
        """Return the verdicts that a card could owe to players who use it badly."""
        if self._is_chosen(name):
            return CardVerdict.DUD, CardVerdict.HARMFUL
        kind = self._rules.new_cards().get(self._deals[name].cards[0])
        # A card that is kept can always be discarded as a blank is, so any harm comes of holding it.
        return (CardVerdict.HARMFUL,) if kind and kind.play == "kept" else ()

    def _verdict(self, name: str) -> tuple[CardVerdict, Ground]:
        if self.trial.stalls(PlayLevel.STRONG):
            return CardVerdict.UNSETTLED, Ground.STALLS
        decided, ground = verdict.verdict_on(self._allowed(name))
        if decided is CardVerdict.UNSETTLED and not (self._for_wins.is_learnt and self._for_points.is_learnt):
            return decided, Ground.NOT_LEARNT
        is_new_to_them = name not in self._printed and not self.trial.learning
        if is_new_to_them and decided in self._verdicts_from_misuse(name):
            return CardVerdict.UNSETTLED, Ground.NOT_PRACTISED
        return decided, ground

    def _rating(self, name: str) -> CardRating:
        deal, dealing, (decided, ground) = self._deals[name], self._for_wins, self._verdict(name)
        kind, is_timed = self._rules.new_cards().get(deal.cards[0]), Ground.AT_ONCE in self._grounds(name)
        possible = verdict.possible(self._allowed(name))
        users = self._for_points if ground.is_in_points else dealing
        return CardRating(
            card=name,
            verdict=decided,
            worth=self._gain(name, Ground.WINS),
            ground=ground,
            possible=possible if possible[1:] and ground not in (Ground.NOT_LEARNT, Ground.STALLS) else (),
            play=kind.play if kind else None,
            copies=sum(self._rules.in_play()[card] for card in deal.cards),
            games=dealing.races_of(deal),
            win_rate=dealing.share(deal, "wins"),
            points=self._for_points.gain(deal, "points"),
            lead=self._gain(name, Ground.POINTS),
            use=users.share(deal, "played", of="could_play") if self._is_chosen(name) else None,
            choice=dealing.gain(deal, "wins", over=deal._replace(at_once=deal.cards)) if is_timed else None,
            worth_later=self._gain(name, Ground.LATER),
            lead_later=self._gain(name, Ground.POINTS_LATER) if self._changes_points else None,
            worth_at_once=self._gain(name, Ground.AT_ONCE) if is_timed else None,
            worth_alone=None,
            numbers=self._numbers(name),
        )

    def _worth_alone(self, rating: CardRating) -> Estimate | None:
        """Of a card that is worth something: with blanks for the other new cards, if there are any."""
        deal, acting = self._deals[rating.card], self._rules.acting_cards()
        is_good = rating.verdict in (CardVerdict.FAIR, CardVerdict.TOO_STRONG)
        if not is_good or deal.cards[0] not in acting or len(acting) == 1:
            return None
        dealing = self._dealing(self.trial, self._design.by, tuple(acting.keys() - deal.cards))
        while dealing.may_go_on(deal):
            dealing.look_again([deal])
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
