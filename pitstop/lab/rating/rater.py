"""Rates each card at one table size: its worth, its use, and the choice that it offers."""

import math
from collections.abc import Iterator
from dataclasses import replace

from pitstop.lab.measures import EQUALS
from pitstop.lab.rating import verdict
from pitstop.lab.rating.dealing import Dealing, ExtraDeal
from pitstop.lab.trials.design import Design
from pitstop.lab.trials.trial import Trial
from pitstop.lab.trials.trials import Candidate, Trials
from pitstop.plugins.variants import changes_points
from reports.findings.groups import Group, Play
from reports.studies.rate.findings import CardRating, CardVerdict, Ground, RatingsAtSize
from simulator.cards import EXIT, FINISH, KINDS, PITSTOP, START, WILD
from simulator.data_cards import DataCard
from simulator.execution.batch import seed_for
from simulator.execution.runner import Runner
from simulator.rules import Rules
from simulator.stats.estimates import Estimate
from simulator.stats.metrics import Metric
from simulator.values import key_of
from simulator.variants import BY_CHOICE

# Each card is also dealt among the first so many draws, as one for the end of a race is dead weight at its
# start. One that acts when drawn comes only so: as the very first draw it would strike a car on the grid.
EARLY_DRAWS = 10
_WEAK = {CardVerdict.DUD, CardVerdict.HARMFUL}


def deals_in(rules: Rules) -> dict[str, ExtraDeal]:
    """Say how each card in play is dealt, by its name. The laps count as one."""
    names = rules.card_names()
    new = rules.new_cards()
    kinds = {names[START]: (START,), "lap": tuple(range(1, rules.laps + 1))}
    kinds |= {names[card]: (card,) for card in (FINISH, WILD, PITSTOP, EXIT, *new)}
    drawn = {names[card] for card, kind in new.items() if kind.play == "when_drawn"}
    return {
        name: ExtraDeal(in_play, EARLY_DRAWS if name in drawn else 0)
        for name, cards in kinds.items()
        if (in_play := tuple(card for card in cards if rules.in_play()[card]))
    }


def subjects_of(rules: Rules) -> list[str]:
    """Name the cards that the answer is about: the new ones, or else all."""
    deals = deals_in(rules)
    return [name for name, deal in deals.items() if deal.cards[0] >= KINDS] or list(deals)


def holders_of(design: Design) -> Play:
    """Say which strong players are dealt the cards."""
    return Play.STRONG if Play.STRONG in design.players.strategies else Play.SEASON


class Rater:
    """Its caller plays the trials of `groups_wanted`, and then calls `play_next` until that is False."""

    def __init__(self, runner: Runner, trials: Trials, present: Candidate, players: int) -> None:
        self._runner = runner
        self._trials = trials
        self._rules = rules = present.rules[players]
        self._deals = deals_in(rules)
        self._subjects = subjects_of(rules)
        self._printed = [name for name, deal in self._deals.items() if deal.cards[0] < KINDS]
        self._thresholds = verdict.thresholds_for(rules)
        self._changes_points = any(map(changes_points, rules.variants))
        # On these grounds a new card is set against the best printed one.
        self._scales = [Ground.WINS, Ground.LATER, Ground.POINTS]
        self._scales += [Ground.POINTS_LATER] if self._changes_points else []
        self._holders = trials.trial(present, Group(players, holders_of(trials.design)))
        has_season = Play.SEASON in trials.design.players.strategies
        self._season = trials.trial(present, Group(players, Play.SEASON)) if has_season else None
        self._dealings: dict[Trial, Dealing] = {}
        self._worth_alone: dict[str, Estimate] = {}

    def groups_wanted(self) -> list[Group]:
        """Name the groups that must play before this can go on."""
        wanted = [] if self._holders.tallies else [self._holders]
        if self._season and not self._season.tallies:
            is_rated = bool(self._dealings) and self._for_wins.is_learnt and not self._holders.stalls
            if self._changes_points or (is_rated and any(map(self._awaits_season, self._subjects))):
                wanted.append(self._season)
        return [Group(self._rules.players, trial.play) for trial in wanted]

    def play_next(self) -> bool:
        """Take a first look at every figure, or else double the races of those that leave a verdict open."""
        deals = [self._measure(name, ground) for name in self._deals for ground in self._dealt_grounds(name)]
        if deals := [(dealing, deal) for dealing, deal in deals if not dealing.looks(deal)]:
            shunned = [(name, ground) for name in self._subjects for ground in self._lost_grounds(name)]
            shunned = [figure for figure in shunned if not self._lost(*figure)]
        else:
            doubts = [doubt for name in self._deals for doubt in self._doubts(name)]
            deals = [self._measure(name, ground) for name, ground in doubts if not ground.is_a_loss]
            deals = [(dealing, deal) for dealing, deal in deals if dealing.may_go_on(deal)]
            shunned = [(name, ground) for name, ground in doubts if ground.is_a_loss]
        for dealing in self._dealings.values():
            dealing.look_again(deal for owner, deal in deals if owner is dealing)
        return self._play_without(shunned) or bool(deals)

    def play_each_alone(self) -> None:
        """Measure each new card that is worth something with blanks for the other new cards."""
        acting = self._rules.acting_cards()
        for name, deal in self._deals.items():
            is_good = self._verdict(name).verdict in (CardVerdict.FAIR, CardVerdict.TOO_STRONG)
            if is_good and deal.cards[0] in acting and len(acting) > 1:
                dealing = self._new_dealing(self._holders, blanks_for=tuple(acting.keys() - deal.cards))
                while dealing.may_go_on(deal):
                    dealing.look_again([deal])
                    self._worth_alone[name] = worth = dealing.gain(deal, "wins")
                    if len(verdict.by_worth(worth, self._thresholds.least_wins, None)) == 1:
                        break

    def ratings(self) -> RatingsAtSize:
        """Rate every card by the races that have been played."""
        return RatingsAtSize(
            players=self._rules.players,
            thresholds=self._thresholds,
            best_printed={ground: self._best_printed(ground) for ground in self._scales},
            cards=tuple(map(self._rating, self._deals)),
        )

    @property
    def _for_wins(self) -> Dealing:
        return self._dealing(self._holders)

    @property
    def _for_points(self) -> Dealing:
        return self._dealing(self._season if self._season and self._season.tallies else self._holders)

    def _dealing(self, trial: Trial) -> Dealing:
        if trial not in self._dealings:
            self._dealings[trial] = self._new_dealing(trial)
        return self._dealings[trial]

    def _new_dealing(self, trial: Trial, blanks_for: tuple[int, ...] = ()) -> Dealing:
        effort = self._trials.design.effort
        is_learnt = not trial.player.learning or trial.player.learning.settled
        first = min(effort.games, trial.tallies[EQUALS]["races"])  # rules that drag on get fewer
        most = effort.most_games / effort.games if is_learnt and not trial.stalls else 1
        races = [int(first * min(2**look, most)) for look in range(1 + math.ceil(math.log2(most)))]
        # Short seasons give narrower intervals, and are all one to players who race to win.
        rules = trial.rules if trial.play is Play.SEASON else trial.rules.changed(season_length=1)
        seed = seed_for(trial.seed, "rate")
        return Dealing(
            self._runner, rules.with_blanks_for(blanks_for), trial.player.strategy, seed, races, is_learnt
        )

    def _dealt_grounds(self, name: str) -> list[Ground]:
        """Only a learner can be made to play a card at once, and an answer is given at once or never."""
        kind = self._rules.new_cards().get(self._deals[name].cards[0])
        learns = self._holders.player.strategy.learns
        is_timed = name in self._subjects and learns and (not kind or kind.play in BY_CHOICE)
        return [*self._scales, Ground.AT_ONCE] if is_timed else self._scales

    def _measure(self, name: str, ground: Ground) -> tuple[Dealing, ExtraDeal]:
        """Find the races that a ground goes by."""
        deal = self._deals[name]
        if ground in (Ground.LATER, Ground.POINTS_LATER):
            deal = deal._replace(within=EARLY_DRAWS)
        elif ground is Ground.AT_ONCE:
            deal = deal._replace(at_once=deal.cards)
        return self._for_points if ground.is_in_points else self._for_wins, deal

    def _gain(self, name: str, ground: Ground) -> Estimate:
        dealing, deal = self._measure(name, ground)
        return dealing.gain(deal, "lead" if ground.is_in_points else "wins")

    def _best_printed(self, ground: Ground) -> str:
        return max(self._printed, key=lambda name: self._gain(name, ground).value)

    def _lost_grounds(self, name: str) -> dict[Ground, tuple[Trial, Metric]]:
        """Find the trials and the metrics that say what a player loses by never playing a card."""
        metrics = {
            Ground.WINS_LOST: (self._holders, f"{key_of(name)}_worth"),
            Ground.TITLES_LOST: (self._season, f"{key_of(name)}_title_worth"),
        }
        return {
            ground: (trial, trial.metrics[metric])
            for ground, (trial, metric) in metrics.items()
            if trial and trial.tallies and metric in trial.metrics and self._is_chosen(name)
            if trial.metrics[metric].forbidden_card == name
        }

    def _lost(self, name: str, ground: Ground) -> Estimate | None:
        """Return None until that line-up has played."""
        if ground not in self._lost_grounds(name):
            return None
        trial, metric = self._lost_grounds(name)[ground]
        lost = trial.figure(metric.name).estimate
        return lost if self._dealing(trial).is_learnt or not lost else Estimate(lost.value, None, None)

    def _play_without(self, figures: list[tuple[str, Ground]]) -> bool:
        """Double the races in which a player never plays a card. False if none may have more."""
        wanted = []
        for name, ground in figures:
            trial, metric = self._lost_grounds(name)[ground]
            effort = trial.design.effort
            most = effort.most_games if len(self._dealing(trial).races) > 1 else effort.games
            if (so_far := trial.wanted.get(metric.line_up, 0)) < most:
                wanted.append((trial, metric.line_up, min(max(2 * so_far, effort.games), most)))
        for trial, line_up, races in wanted:
            trial.want(line_up, races)
        self._trials.play()
        return bool(wanted)

    def _allowed(self, name: str) -> verdict.Allowed:
        limits = self._thresholds
        win_rate = self._for_wins.share(self._deals[name], "wins")
        allowed = {Ground.DECIDES: verdict.by_win_rate(win_rate, limits.decisive)}
        for ground in self._dealt_grounds(name):
            scale = ground if ground in self._scales else Ground.WINS
            best = None if name in self._printed else self._gain(self._best_printed(scale), scale)
            allowed[ground] = verdict.by_worth(self._gain(name, ground), limits.least(ground), best)
            if ground is Ground.AT_ONCE and CardVerdict.HARMFUL in allowed[ground]:  # the haste does the harm
                allowed[ground] = allowed[ground] - {CardVerdict.HARMFUL} | {CardVerdict.DUD}
        for ground in self._lost_grounds(name):
            allowed[ground] = verdict.by_loss(self._lost(name, ground), limits.least(ground))
        return allowed

    def _doubts(self, name: str) -> Iterator[tuple[str, Ground]]:
        """Yield the figures for which more races could change a verdict. Unplayed ones come first."""
        allowed = self._allowed(name)
        grounds = verdict.in_doubt(allowed)
        unseen = [ground for ground in grounds if ground.is_a_loss and not self._lost(name, ground)]
        for ground in unseen or grounds:
            yield name, ground
            if ground in self._scales and CardVerdict.TOO_STRONG in allowed[ground]:
                yield self._best_printed(ground), ground

    def _awaits_season(self, name: str) -> bool:
        """One who races to win cares nothing for the title, so cannot show that a card is no use for it."""
        if not self._season or self._season.tallies or not self._is_chosen(name):
            return False
        return not _WEAK.isdisjoint(verdict.possible(self._allowed(name).values()))

    def _is_chosen(self, name: str) -> bool:
        """Say whether its holder decides when it is played."""
        card = self._deals[name].cards[0]
        kind = self._rules.acting_cards().get(card)
        return card < KINDS or bool(kind and kind.play in (*BY_CHOICE, "in_answer"))

    def _verdicts_from_misuse(self, name: str) -> set[CardVerdict]:
        """Return the verdicts that a card could owe to players who use it badly."""
        if self._is_chosen(name):
            return _WEAK
        kind = self._rules.new_cards().get(self._deals[name].cards[0])
        # A card that is kept can always be discarded as a blank is, so any harm comes of holding it.
        return {CardVerdict.HARMFUL} if kind and kind.play == "kept" else set()

    def _verdict(self, name: str) -> verdict.Ruling:
        if self._holders.stalls:
            return verdict.Ruling(CardVerdict.UNSETTLED, Ground.STALLS)
        ruling = verdict.verdict_on(self._allowed(name))
        if ruling.possible and not (self._for_wins.is_learnt and self._for_points.is_learnt):
            return verdict.Ruling(CardVerdict.UNSETTLED, Ground.NOT_LEARNT)
        is_new_to_them = name not in self._printed and not self._holders.player.learning
        if is_new_to_them and ruling.verdict in self._verdicts_from_misuse(name):
            return ruling.or_better(Ground.NOT_TRAINED)
        return ruling.or_better(Ground.NO_SEASON) if self._awaits_season(name) else ruling

    def _rating(self, name: str) -> CardRating:
        deal = self._deals[name]
        dealing = self._for_wins
        kind = self._rules.new_cards().get(deal.cards[0])
        ruling = self._verdict(name)
        is_for_season = ruling.ground.is_in_points or ruling.ground is Ground.TITLES_LOST
        users = self._for_points if is_for_season else dealing
        rating = CardRating(
            card=name,
            verdict=ruling.verdict,
            worth=self._gain(name, Ground.WINS),
            ground=ruling.ground,
            possible=ruling.possible,
            play=kind.play if kind else None,
            copies=sum(self._rules.in_play()[card] for card in deal.cards),
            games=dealing.races_of(deal),
            win_rate=dealing.share(deal, "wins"),
            points=self._for_points.gain(deal, "points"),
            lead=self._gain(name, Ground.POINTS),
            use=users.share(deal, "played", of="could_play") if self._is_chosen(name) else None,
            worth_later=self._gain(name, Ground.LATER),
            lead_later=self._gain(name, Ground.POINTS_LATER) if self._changes_points else None,
            worth_alone=self._worth_alone.get(name),
            wins_lost=self._lost(name, Ground.WINS_LOST),
            titles_lost=self._lost(name, Ground.TITLES_LOST),
            numbers=self._numbers(name),
        )
        if Ground.AT_ONCE not in self._dealt_grounds(name):
            return rating
        choice = dealing.gain(deal, "wins", over=deal._replace(at_once=deal.cards))
        return replace(rating, choice=choice, worth_at_once=self._gain(name, Ground.AT_ONCE))

    def _numbers(self, name: str) -> dict[str, int]:
        """Find the numbers of a data card's steps that help its player, by the settings that change them."""
        for variant in self._rules.variants:
            if isinstance(card := variant.code, DataCard) and card.name == name:
                steps = card.steps_with(variant.parameters)
                helping = {
                    knob: steps[at].number for at, knob in card.knob_names.items() if steps[at].worth > 0
                }
                return {name: helping[knob] for name, knob in variant.settings().items() if knob in helping}
        return {}
