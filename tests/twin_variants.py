"""The built-in variants, the awkward ones and data cards, written a second time for the twin's table."""

from collections import Counter
from typing import ClassVar

from twin import EXIT, LAPS, PITSTOP, START, WILD


class Variant:
    """One is made for each race. Keywords set its knobs, and the copies of its card."""

    card: ClassVar = None  # its name, and how it is played
    copies, to = 4, ()

    def __init__(self, **knobs):
        vars(self).update(knobs)
        self.cards = {}
        if self.card:
            name, play = self.card
            self.cards[name] = (knobs.get(name, self.copies), play)


def target(race, play):
    return race.players[play.seat - 1]


class turbo(Variant):
    card = "TURBO", "with_run"

    def after(self, race, play):
        if play.card == "TURBO":
            race.go_again(race.mover)


class shield(Variant):
    card = "SHIELD", "alone"

    def after(self, race, play):
        if play.card == PITSTOP and "SHIELD" in target(race, play).beside:
            race.free(target(race, play))
            race.discard(target(race, play), "SHIELD")


class oil_slick(Variant):
    card, laps = ("OIL_SLICK", "on_rival"), 1

    def allows(self, race, play):
        return play.card != "OIL_SLICK" or race.laps_done(target(race, play)) > 0

    def after(self, race, play):
        for _ in range(self.laps if play.card == "OIL_SLICK" else 0):
            race.lose_lap(target(race, play))


class slipstream(Variant):
    card, rivals = ("SLIPSTREAM", "on_track"), 1

    def stands_for(self, race, card, due):
        return card == "SLIPSTREAM" and due in LAPS and race.ahead(race.mover) >= self.rivals


class swap(Variant):
    card = "SWAP", "on_rival"

    def __init__(self, cards=1, **knobs):
        super().__init__(stolen=cards, **knobs)

    def after(self, race, play):
        for _ in range(self.stolen if play.card == "SWAP" else 0):
            race.steal(target(race, play))


class red_flag(Variant):
    card, copies = ("RED_FLAG", "alone"), 2

    def after(self, race, play):
        for rival in race.rivals(race.mover) if play.card == "RED_FLAG" else ():
            race.pit(rival)


class short_stops(Variant):
    turns = 2

    def before(self, race):
        if race.mover.turns_in_pit >= self.turns:
            race.free(race.mover)


class last_draws_two(Variant):
    extra = 1

    def before(self, race):
        for _ in range(self.extra if race.ahead(race.mover) == len(race.rivals(race.mover)) else 0):
            race.extra_draw(race.mover)


class two_laps(Variant):
    most = 2

    def allows(self, race, play):
        return play.laps <= self.most


class one_wild(Variant):
    most = 1

    def allows(self, race, play):
        return play.cards.count(WILD) <= self.most


class wild_start(Variant):
    def stands_for(self, race, card, due):
        return (card, due) == (WILD, START)


class leaders_burden(Variant):
    fewer = 1

    def hand_size(self, race, usual):
        return usual - self.fewer if race.behind(race.mover) == len(race.rivals(race.mover)) else usual


class podium(Variant):
    first, second, third, fourth = 10, 6, 4, 3

    def points(self, race, player, usual):
        return dict(enumerate([self.first, self.second, self.third, self.fourth])).get(race.ahead(player), 0)


class pit_the_leader(Variant):
    places = 1

    def allows(self, race, play):
        return play.card != PITSTOP or race.ahead(target(race, play)) + 1 <= self.places


class odd_stand_ins(Variant):
    def stands_for(self, race, card, due):
        return due in LAPS and card in (str(int(due) + 1), PITSTOP if int(due) % 2 else EXIT)


class joker(Variant):
    card, copies = ("JOKER", "on_track"), 8

    def stands_for(self, race, card, due):
        return card == "JOKER"


class second_wind(Variant):
    def stands_for(self, race, card, due):
        return card == START and any(each not in race.rules.ways for each in race.mover.discarded)


class greedy(Variant):
    def before(self, race):
        race.steal(race.rivals(race.mover)[0])
        for _ in range(9):
            race.extra_draw(race.mover)
        race.steal(race.rivals(race.mover)[0])
        race.extra_draw(race.rivals(race.mover)[0])


class fatigue(Variant):
    def __init__(self):
        super().__init__(runs=Counter())

    def after(self, race, play):
        self.runs[play.seat] += play.laps > 0
        if play.laps and self.runs[play.seat] % 2 == 0:
            race.lose_lap(race.mover)
            race.discard(race.mover, EXIT)
            race.discard(race.mover, PITSTOP)


class endless(Variant):
    seat = 2

    def before(self, race):
        if race.mover.seat == self.seat:
            race.go_again(race.mover)


class double_turbo(Variant):
    card, copies = ("DOUBLE", "with_run"), 16

    def after(self, race, play):
        for _ in range(2 * (play.card == "DOUBLE")):
            race.go_again(race.mover)


class no_singles(Variant):
    def allows(self, race, play):
        return play.laps != 1


class stakes(Variant):
    def points(self, race, player, usual):
        return 200 if player.seat == race.winner else -200


class refills(Variant):
    size = 0

    def hand_size(self, race, usual):
        return self.size


class DataCard:
    """From its lines in a cards file, with each step as (who, what, number)."""

    def __init__(self, name, lines):
        self.name, self.cards = name, {name: (lines["copies"], lines["play"])}
        self.when, self.steps, self.to = (lines.get(key, []) for key in ("when", "do", "to"))
        if places := lines.get("as"):
            self.stands_for = lambda race, card, due: (
                card == name
                and (due in places or (due in LAPS and "laps" in places))
                and self.may(race, race.mover, race.mover)
            )

    def may(self, race, me, rival):
        facts = {
            "behind": race.ahead(me) > 0,
            "last": race.behind(me) == 0,
            "leading": race.ahead(me) == 0,
            "pitted": me.pitted,
            "started": START not in me.needs,
            "not_started": START in me.needs,
            "target_ahead": len(rival.needs) < len(me.needs),
        }
        return all(facts[condition] for condition in self.when)

    def allows(self, race, play):
        return play.card != self.name or self.may(race, play.player or race.mover, target(race, play))

    def after(self, race, play):
        me = play.player or race.mover
        for _ in range(play.cards.count(self.name)):
            befallen = {who: self.whom(race, play, who, me) for who, *_ in self.steps}
            for step in self.steps:
                self.befall(race, play, step, me, befallen[step[0]])

    def befall(self, race, play, step, me, players):
        _, what, number = step
        for player in [me, *race.rivals(me)]:
            if player.seat in [other.seat for other in players]:
                self.do(race, play, what, number, me, player)

    def whom(self, race, play, who, me):
        return {
            "me": [me],
            "target": [target(race, play)],
            "next": race.rivals(me)[:1],
            "previous": race.rivals(me)[-1:],
            "leader": [rival for rival in race.rivals(me) if not race.ahead(rival)],
            "rivals": race.rivals(me),
            "all": [me, *race.rivals(me)],
        }[who or ("target" if self.cards[self.name][1] == "on_rival" else "me")]

    def do(self, race, play, what, number, me, player):
        if what in ("skip", "score"):
            getattr(race, what)(player, number)
            return
        once = {
            "draw": lambda: race.extra_draw(player),
            "discard": lambda: race.lose_card(player),
            "steal": lambda: race.steal(player, me),
            "pit": lambda: race.pit(player),
            "free": lambda: race.free(player),
            "lose_laps": lambda: race.lose_lap(player),
            "go_again": lambda: race.go_again(player),
            "reverse": race.reverse,
            "swap_hands": lambda: race.swap_hands(player, me),
            "cancel": lambda: race.cancel(play.answers),
        }
        for _ in range(1 if number is None else number):
            once[what]()


def twins_of(variants):
    return [globals()[each.name](**dict(each.given)) for each in variants]
