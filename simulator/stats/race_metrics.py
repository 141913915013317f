"""The built-in metrics of a race, declared as a user's are. To add one, write it here."""

from typing import Any, TypeAlias

from simulator.cards import WILD
from simulator.stats.declaring import class_of, metric

FinishedRace: TypeAlias = Any  # of simulator.strategy.finished, which needs numba


@metric(per="race", unit="%", label="very short races", matters=0.02)
def short_races(race: FinishedRace) -> bool | None:
    """Finished races of at most 2 turns each."""
    return race.turns <= 2 * race.players if race.winner else None


@metric(per="race", unit="%", label="very long races", matters=0.02)
def long_races(race: FinishedRace) -> bool | None:
    """Finished races of more than 12 turns each."""
    return race.turns > 12 * race.players if race.winner else None


@metric(per="race", unit="%", label="winner's laps on WILDs", matters=0.02)
def wild_laps(race: FinishedRace) -> float | None:
    """The share of the winner's laps that were WILDs."""
    return race.laps_on(race.winner, WILD) / race.laps_done(race.winner) if race.winner else None


@metric(per="race", unit="changes")
def lead_changes(race: FinishedRace) -> int | None:
    """Times in a finished race that a player passes the leader."""
    leader = changes = 0
    for number in range(1, race.turns + 1):
        ahead = race.turn(number).leader
        changes += (ahead != 0) & (leader != 0) & (ahead != leader)
        leader = ahead if ahead else leader
    return changes if race.winner else None


@metric(per="race", unit="%", matters=0.02)
def comebacks(race: FinishedRace) -> bool | None:
    """Finished races whose winner trailed after half of the turns."""
    if not race.winner:
        return None
    return race.turns > 1 and race.turn(race.turns // 2).ahead(race.winner) > 0


@metric(per="race", unit="cards", label="winning margin", matters=0.25)
def margin(race: FinishedRace) -> int | None:
    """Track cards that the runner-up still had to lay."""
    if not race.winner:
        return None
    runner_up = 0
    for seat in range(1, race.players + 1):
        if seat != race.winner:
            runner_up = max(runner_up, race.progress(seat))
    return race.progress(race.winner) - runner_up


@metric(per="race", unit="cards", label="winner's last burst", matters=0.25)
def last_burst(race: FinishedRace) -> int | None:
    """Track cards laid in the winning turn."""
    for number in range(race.turns, 0, -1):
        if race.turn(number).seat == race.winner:
            return race.turn(number).run_length
    return None


@metric(per="player", unit="%", label="players who never start")
def never_started(race: FinishedRace, seat: int) -> bool:
    """Players who have not laid START when the race ends."""
    return not race.started(seat)


@metric(per="player", unit="%", label="players who never could start")
def never_could_start(race: FinishedRace, seat: int) -> bool:
    """Players who never held a card that they could lay as START when it was their turn to act."""
    if race.started(seat):
        return False
    chances = 0
    for number in range(1, race.turns + 1):
        turn = race.turn(number)
        chances += (turn.seat == seat) & turn.could_start
    return chances == 0


@metric(per="race", unit="%", label="races in which somebody cannot start", matters=0.02)
def somebody_cannot_start(race: FinishedRace) -> bool:
    """Races in which at least one player never held a card that they could lay as START."""
    for seat in range(1, race.players + 1):
        if race.started(seat):
            continue
        for number in range(1, race.turns + 1):
            turn = race.turn(number)
            if turn.seat == seat and turn.could_start:
                break
        else:
            return True
    return False


@metric(per="player", unit="turns", label="turns stuck in the pit")
def turns_in_pit(race: FinishedRace, seat: int) -> int:
    """Turns that a player ends still pitted, in one race."""
    stuck = 0
    for number in range(1, race.turns + 1):
        turn = race.turn(number)
        stuck += (turn.seat == seat) & turn.pitted(seat)
    return stuck


@metric(per="player", unit="%", label="players pitted at the flag")
def pitted_at_flag(race: FinishedRace, seat: int) -> bool:
    """Players in the pit when the race ends."""
    return race.pitted(seat)


RACE_METRICS = tuple(each for each in list(globals().values()) if class_of(each))
