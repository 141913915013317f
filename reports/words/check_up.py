"""The answer of `balance` where nothing is swept: is the game balanced, or is a card worth playing?"""

from reports.findings.balance import Balance, Verdict
from reports.findings.trials import Audience, Play, PlayFigures, Status
from reports.words.answer import Answer, Paragraph, paragraph
from reports.words.metrics import card_of
from reports.words.phrases import card_name, joined, listed, sentence
from reports.words.rules import unprinted
from reports.words.targets import Voice, by_metric, for_a_summary, habit_caveats, reading, whom

GOALS = {"wins": "strong players who race to win", "titles": "strong players who play for the title"}
_IN_A_HUNDRED = {"wins": "wins in 100 races", "titles": "titles in 100 seasons"}


def other_goal(found: Balance) -> str:
    return "wins" if found.terms.by == "titles" else "titles"


def by_goal(found: Balance) -> dict[str, PlayFigures]:
    """Strong play for races, and then for titles, as far as they were tried."""
    tried = {found.terms.by: found.trial(found.setup.players).strong, other_goal(found): found.other_goal}
    return {goal: figures for goal in GOALS if (figures := tried[goal])}


def card_on_trial(found: Balance) -> str | None:
    """A check-up whose only targets are what one card is worth asks whether to play that card."""
    cards = {card_of(found.terms.glossary[metric]) for metric in found.terms.bands}
    floors = all(name.endswith("_worth") and high is None for name, (_, high) in found.terms.bands.items())
    card = cards.pop() if len(cards) == 1 and floors and len(found.sizes) == 1 else None
    return card if not found.settings and card in found.trial(found.setup.players).strong.cards else None


def question(found: Balance) -> str:
    if card := card_on_trial(found):
        return f"Is {card_name(card)} worth playing?"
    return f"Is the {'game' if unprinted(found.setup) else 'printed game'} balanced?"


def answer(found: Balance) -> Answer:
    if card := card_on_trial(found):
        return _of_a_card(found, card)
    voice, ruling, now = Voice(found.terms), found.rulings[0], found.trial(found.setup.players)
    plays, missed = found.terms.audience.plays, voice.having(now, Status.MISSED)
    faults, doubts = voice.faults(now, missed), voice.doubts(now)
    where = f"With {now.setup.players} players it" if len(found.sizes) > 1 else "It"
    why = ""
    if faults:
        met = voice.met(now)
        reach = listed([f"meets {'only ' * bool(met)}{voice.of_the_targets(met)}", *voice.unmet(now)])
        headline = f"No. {where} {reach}."
        why = f"A target counts as met only if it holds for both {whom(plays)}." if len(plays) > 1 else ""
    elif ruling.verdict is Verdict.NEEDS_WORK:
        headline = "No. It misses no target, but its races stall."
    elif doubts:
        headline = "Undecided. No target is surely missed, but not all are surely met."
    else:
        headline = f"Yes. {where} meets {voice.of_the_targets(len(found.terms.targets))}."
        why = f"That goes for {whom(plays)}{' alike' * (len(plays) - 1)}."
    beyond = [
        it
        for it in voice.having(now, Status.MISSED, Audience.BOTH)
        if it not in missed and found.terms.glossary[it.metric].by_play
    ]
    gist = [
        sentence(voice.states(metric, now, on[:1]))
        for metric, on in for_a_summary(missed, "seat_ratio").items()
    ]
    return Answer(
        headline,
        why,
        [
            *paragraph("What is wrong.", faults),
            *paragraph("Too close to call.", doubts),
            *paragraph("Outside your audience.", voice.faults(now, beyond)),
            *_other_sizes(found),
            *_other_goal(found),
        ],
        [
            *voice.style_caveats(now),
            *habit_caveats([now]),
            *voice.season_caveats(found.other_goal is not None),
        ],
        gist=joined(*gist) or joined(*doubts[:1]) or why,
    )


def _other_sizes(found: Balance) -> list[Paragraph]:
    """Each fault at the table size where it is worst, if that is news."""
    if len(found.sizes) == 1:
        return []
    voice, usual = Voice(found.terms), found.setup.players
    missed = {size: by_metric(voice.having(found.trial(size), Status.MISSED)) for size in found.sizes}
    points = []
    for metric in found.terms.bands:
        misses = {
            size: max(
                voice.miss(metric, found.trial(size).under(play).metrics[metric]) for play in each[metric]
            )
            for size, each in missed.items()
            if metric in each
        }
        if misses and (worst := max(misses, key=misses.__getitem__)) != usual:
            trial, plays, opening = found.trial(worst), missed[worst][metric], f"with {worst} players, "
            if usual not in misses:
                points.append(voice.fault(metric, trial, plays, opening))
            elif misses[worst] > 1.5 * misses[usual]:
                play = max(plays, key=lambda play: voice.miss(metric, trial.under(play).metrics[metric]))
                points.append(sentence(opening + voice.states(metric, trial, [play])))
    return [Paragraph("At other tables.", voice.by_size([found.trial(size) for size in found.sizes]), points)]


def _other_goal(found: Balance) -> list[Paragraph]:
    """The targets that come out otherwise when strong players play for something else."""
    if (other := found.other_goal) is None:
        return []
    voice, own, who = Voice(found.terms), found.trial(found.setup.players).strong, GOALS[other_goal(found)]
    points = []
    for metric in (name for name in found.terms.bands if found.terms.glossary[name].by_play):
        changed = Status.MISSED in (own.targets[metric], other.targets[metric])
        if changed and voice.surely_moves(metric, own.metrics[metric], other.metrics[metric]):
            before, after = (reading(metric, figures, "strong players") for figures in (own, other))
            points.append(sentence(voice.moved(metric, [before], [after])))
    lead = f"When {who.replace(' who', '')}."
    aim = (
        "the season, and not each race" if other_goal(found) == "titles" else "each race, and not the season"
    )
    was, met = (len(figures.having(Status.HOLDS)) for figures in (own, other))
    change = "as before" if met == was else f"{'up' if met > was else 'down'} from {was}"
    reach = f"For strong players alone, the game then meets {voice.of_the_targets(met)}, {change}."
    return [Paragraph(lead, f"They try to win {aim}. {reach}", points)]


def worth_metric(card: str, goal: str) -> str:
    return f"{card.lower()}_title_worth" if goal == "titles" else f"{card.lower()}_worth"


def _worth_playing(voice: Voice, metric: str, figures: PlayFigures, least: float) -> tuple[str, str]:
    """The verdict, and its reason."""
    _, low, high = figures.metrics[metric] or (None, None, None)
    bar = f"{voice.number(metric, least)} in 100"
    if low is None or high is None:
        return "undecided", "The races are too few to be sure."
    if low >= least:
        return "yes", f"That is above the {bar} that it takes to matter."
    if high < least:
        return "barely" if low > 0 else "no", f"That is below the {bar} that it takes to matter."
    worst = "nothing" if low <= 0 else f"less than the {bar} that it takes to matter"
    return "undecided", f"The races are too few to rule out that it gains {worst}."


def _of_a_card(found: Balance, card: str) -> Answer:
    voice, now, played = Voice(found.terms), found.trial(found.setup.players), f"{card.lower()}_played"
    verdicts, more, gains = [], [], []
    for goal, figures in by_goal(found).items():
        metric, aim = worth_metric(card, goal), "the season" if goal == "titles" else "the race"
        use = sentence(voice.says(played, reading(played, figures, GOALS[goal])))
        if (worth := figures.metrics.get(metric)) is None:
            more.append(Paragraph(f"For {aim}.", use))
            continue
        least = voice.band(metric)[0] or found.terms.glossary[metric].matters
        cost = sentence(voice.says(metric, reading(metric, figures, GOALS[goal])))
        verdict, reason = _worth_playing(voice, metric, figures, least)
        verdicts.append(f"For {aim}, {verdict}.")
        more.append(Paragraph(f"For {aim}.", joined(use, cost, reason)))
        gains.append(f"{voice.number(metric, worth.value)} {_IN_A_HUNDRED[goal]}")
    gist = [f"To a strong player it is worth {listed(gains)}."] if gains else []
    if len(goals := by_goal(found)) > 1:
        before, after = ([reading("negative_seasons", it, "strong players")] for it in goals.values())
        if voice.surely_moves("negative_seasons", before[0].figure, after[0].figure):
            price = sentence(f"when all play for the title, {voice.moved('negative_seasons', before, after)}")
            more.append(Paragraph("What that does to the scores.", price))
            gist.append(price)
    more.append(Paragraph("At a casual table.", sentence(voice.states(played, now, [Play.CASUAL]))))
    headline = joined(*verdicts) or "It cannot be measured with these players."
    return Answer(headline, "", more, habit_caveats([now]), gist=joined(*gist))
