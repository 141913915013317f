"""A race as somebody at the table sees it: the deal, and then each turn that is played or missed."""

from dataclasses import replace
from typing import NamedTuple

from reports.studies.replay.findings import Race
from reports.words.language import capital, say
from reports.words.turns import action, effects
from simulator.turns import Effect, Turn


class Moment(NamedTuple):
    title: str
    lines: list[str]
    seat: int | None  # whose turn it is
    # The position that it led to.
    tracks: tuple[int, ...]
    seats_in_pit: tuple[int, ...]


def moments_of(race: Race) -> list[Moment]:
    dealt = [say("moment.dealt", seat=seat, cards=" ".join(hand)) for seat, hand in enumerate(race.hands, 1)]
    tracks = (int(bool(race.setup.rules["free_start"])),) * len(race.hands)
    moments = [Moment(say("race.deal", card=race.upcard), dealt, None, tracks, ())]
    for number, turn in enumerate(race.turns, 1):
        # The log keeps a missed turn with the next one that is played.
        for missed in (effect for effect in turn.effects if effect.operation == "miss"):
            moments.append(moments[-1]._replace(title=capital(effects([missed])), lines=[], seat=missed.seat))
        title = say("moment", n=number, seat=turn.seat)
        moments.append(Moment(title, _lines(turn), turn.seat, turn.tracks, turn.seats_in_pit))
    return moments


def _lines(turn: Turn) -> list[str]:
    told = [_with_the_thief(effect, turn.seat) for effect in turn.effects if effect.operation != "miss"]
    early = effects(effect for effect in told if effect.before_draw)
    late = effects(effect for effect in told if not effect.before_draw)
    drew = say("lap", n=turn.drew) if turn.drew and turn.drew.isdigit() else turn.drew
    lines = [
        early and say("moment.first", effects=early),
        say(f"moment.{turn.source}", card=drew) if turn.source else "",
        say("moment.move", action=capital(action(replace(turn, effects=())))),
        late and say("moment.effects", effects=late),
        say("moment.refill", cards=" ".join(turn.refill)) if turn.refill else "",
        say("moment.hand", cards=" ".join(turn.hand)) if turn.hand else "",
    ]
    return list(filter(None, lines))


def _with_the_thief(effect: Effect, mover: int) -> Effect:
    """The log names a thief only if it is not the mover."""
    return replace(effect, other_seat=effect.other_seat or mover) if effect.operation == "steal" else effect
