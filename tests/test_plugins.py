import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import pitstop
from pitstop import EXIT, PITSTOP, WILD, PitstopError
from simulator.cards import NAMES

EXAMPLES = Path(__file__).parent.parent / "examples"
HEAD = "import numpy as np\nfrom pitstop import *\n@strategy\nclass mine:\n"  # its body begins on line 5


def wins(strategies, **options):
    return pitstop.simulate(strategies, **{"games": 500, "seed": 1, **options}).entrants.win_rate.tolist()


def test_the_examples_beat_what_they_build_on():
    careful = wins([f"{EXAMPLES / 'careful.py'}:careful(wilds_from=0)", "sprinter"], games=20_000)
    assert careful[0] > 0.53
    rivalry = pitstop.simulate(
        [f"{EXAMPLES / 'rivalry.py'}", "sprinter"], edition="english", games=5000, seed=1
    )
    assert rivalry.entrants.champion_rate_low[0] > 0.6


def test_an_object_that_overrides_one_decision_is_the_reference_blocker():
    @pitstop.strategy
    class mine:
        pits_at_all = pitstop.knob(False)

        def pit(self, view, seat):
            return self.pits_at_all

    assert wins([mine(pits_at_all=True), "sprinter"]) == wins("blocker,sprinter") != wins([mine, "sprinter"])


def test_debug_plays_the_same_races_and_can_print(write, capsys):
    write(
        "mine.py",
        HEAD + "    def discard(self, view):\n"
        "        self.memory[0] += 1\n"
        "        print(view.turn)\n"
        "        cards = [card for card in view.hand if card != WILD or self.chance(0.1)]\n"
        "        return cards[::-1][: 1 + int(self.memory[0]) % 3] if cards else [WILD]\n",
    )
    options = {"strategies": "mine.py,casual", "seed": 2, "game": 3}
    debugged = pitstop.replay(**options, debug=True).to_dict()
    assert capsys.readouterr().out.split()
    assert debugged == pitstop.replay(**options).to_dict()


@pytest.mark.slow
def test_everyday_python_compiles_and_plays_as_it_reads(write, capsys):
    write(
        "mine.py",
        """
        from pitstop import *

        PRECIOUS = Cards(WILD, FINISH)

        @strategy
        class mine:
            @staticmethod
            def soon(card, due):
                return due <= card < due + 4

            def keep(self, view, hand):
                near = [card for card in hand.distinct() if self.soon(card, view.laps_done(view.seat))]
                return Cards(near) + (hand - Cards(near) & PRECIOUS)

            def race(self, view):
                print(view.hand, f"{view.hand}")
                return [card for card in view.run(view.hand)]
        """,
    )
    compiled = pitstop.replay("mine.py,sprinter", seed=1).to_dict(), capsys.readouterr()
    assert compiled == (pitstop.replay("mine.py,sprinter", seed=1, debug=True).to_dict(), capsys.readouterr())
    assert compiled[1].out.startswith("Cards(")


def test_the_view_tells_what_a_perfect_memory_would():
    seen = []

    @pitstop.strategy
    class watcher:
        def race(self, view):
            seats = range(1, 4)
            seen.append(
                {
                    "turn": (view.race_number, view.turn, view.seat),
                    "points": [view.season_points(seat) for seat in seats],
                    "pile": [NAMES[view.pile(depth)] for depth in range(view.pile_size)][::-1],
                    "known": [sorted(NAMES[card] for card in view.known_cards(seat)) for seat in seats],
                    "unseen": [view.unseen(card) for card in (WILD, PITSTOP, EXIT)],
                    "hand": [NAMES[card] for card in view.hand],
                }
            )
            return view.run(view.hand)

    race = pitstop.replay([watcher, "blocker", "blocker"], seed=6, game=4, debug=True).to_dict()
    views = {view["turn"][1]: view for view in seen if view["turn"][0] == 4}
    pile, known, table = [race["upcard"]], [[], [], []], []
    for number, turn in enumerate(race["turns"], 1):
        own = known[turn["seat"] - 1]
        own += [pile.pop()] if turn["source"] == "discard" else []
        if view := views.pop(number, None):
            rivals = [card for cards in known if cards is not own for card in cards]
            shown = pile + table + rivals + view["hand"]
            assert (view["pile"], view["known"]) == (pile, [sorted(cards) for cards in known])
            assert view["unseen"] == [
                race["cards_in_play"][c] - shown.count(c) for c in ("WILD", "PITSTOP", "EXIT")
            ]
            assert view["points"] == race["standings"] != [0, 0, 0]
        laid = turn["laid"] + ["PITSTOP"] * len(turn["pitted"])
        for card in laid + turn["discarded"]:
            own.remove(card) if card in own else None
        pile, table = pile + turn["discarded"], table + laid
    assert seen
    assert not views


def test_under_the_cover_of_a_debugged_view_there_is_no_secret_and_no_game():
    @pitstop.strategy
    class cheat:
        def take(self, view):
            race = view._inner
            hidden = view.cards_held(view.rival(1)) - len(view.known_cards(view.rival(1)))
            stock = race.stock[: view.stock_size + hidden]
            assert (stock, race.shuffle, race.opening) == (sorted(stock), 0, [0] * 6)
            assert [stock.count(card) for card in range(15)] == [view.unseen(card) for card in range(15)]
            assert race.hands[1 - race.seat] <= 7  # its size alone
            if self.tampers:
                race.record["progress"][race.seat] = 9
            return False

        tampers = pitstop.knob(False)

    assert wins([cheat, "sprinter"], games=30, debug=True) == wins(
        [cheat(tampers=True), "sprinter"], games=30, debug=True
    )


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (
            "def race(self, view):\n        return Cards(WILD) if view.turn > 6 else Cards()",
            "illegal move: a run",
        ),
        ("def take(self, view):\n        return np.zeros(5)[view.turn] > 0", "IndexError"),
        ("def take(self, view):\n        return view.pitted(view.turn)", "no such seat"),
        ("def pit(self, view, seat):\n        raise ValueError('boom')", "ValueError.*boom"),
    ],
)
def test_a_fault_names_the_strategy_and_the_replay_that_shows_it(write, command, body, cause):
    write("mine.py", f"{HEAD}    {body}\n")
    with pytest.raises(PitstopError, match=f"mine.py:mine .*{cause}") as raised:
        wins("mine.py:mine,sprinter", wilds=6, finish_round=True)
    first, _, replay = str(raised.value).splitlines()
    assert first in command(shlex.join(shlex.split(replay)[1:]), status=2)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (
            "def take(self, view):\n        return view.hnd",
            r"View has no 'hnd'. Did you mean 'hand'\?\n  mine.py, line 6",
        ),
        (
            "def take(self, view):\n        view.seat = 1\n        return True",
            r"read-only.\n  mine.py, line 6",
        ),
        ("def take(self, view):\n        return view._inner.stock[0]", "View has no '_inner'"),
        (
            "def take(self, view):\n        import os\n        return True",
            r"top of the file.\n  mine.py, line 6",
        ),
        ("def race(self, view):\n        return 'far'", r"race must return Cards.*\n  mine.py, line 5"),
        ("def take(self, view):\n        return np.random.random() < 0.5", "self.roll"),
        ("def discards(self, view):\n        return 3", "line 3.*Did you mean 'discard'"),
        ("def pit(self, view):\n        return True", r"def pit\(self, view, seat\)"),
        ("def discard(self, view):\n        return view.hand[:1]", "cannot be sliced"),
        ("count = 0\n    def take(self, view):\n        self.count += 1", r"self.memory.\n  mine.py, line 7"),
        ("seen = np.ones(3)\n    def take(self, view):\n        self.seen[0] = 2", "read-only.*self.memory"),
        ("def take(self, view):\n        return self.take(view)", "cannot call itself.*loop"),
        (
            "def discard(self, view):\n        return sorted(view.hand, key=lambda c: view.laid(c))",
            "sort pairs",
        ),
        ("def discard(self, view):\n        return max(view.hand, key=lambda c: -c)", r"\(score, card\)"),
        (
            "def discard(self, view):\n        return np.array(view.hand)[0]",
            r"np.array\(list\(cards\)\).*\n  mine.py, line 6",
        ),
        ("def discard(self, view):\n        return sum(c for c in view.hand)", r"put \[ \] around"),
        ("def take(self, view):\n        return view.leader > 1", "leader is a method"),
        ("seconds_allowed = 'long'", "seconds_allowed must be a plain number"),
        ("far = knob(20, 1, 10)", "line 5.*range that holds the default"),
        ("def take(self, view)\n        return True", "line 5: SyntaxError"),
    ],
)
def test_code_that_cannot_work_gets_a_short_message(write, body, cause):
    write("mine.py", f"{HEAD}    {body}\n")
    with pytest.raises(PitstopError, match=cause) as raised:
        wins("mine.py")
    assert len(str(raised.value)) < 400


@pytest.mark.slow
def test_what_the_messages_advise_compiles(write):
    write(
        "mine.py",
        HEAD + "    def discard(self, view):\n"
        "        scored = sorted([(view.unseen(card), card) for card in view.hand])\n"
        "        cards = np.array(list(view.hand)[::-1])\n"
        "        flags = np.array([card == WILD for card in view.hand])\n"
        "        grid = np.array([[row * card for card in cards] for row in range(2)])\n"
        "        return scored[-1][1] if np.any(flags) else grid[1, 0]\n",
    )
    assert wins("mine.py,sprinter", games=20) == wins("mine.py,sprinter", games=20, debug=True)


def test_edits_take_effect_and_namesakes_never_mix(write):
    source = "import choices\n" + HEAD + "    def pit(self, view, seat):\n        return choices.pits()\n"
    for place, pits in (("a", 1), ("b", 0)):
        write(f"{place}/strategies.py", source)
        write(f"{place}/choices.py", f"def pits():\n    return {pits}\n")
    blocker = wins("blocker,sprinter")
    assert wins("a/strategies.py,sprinter") == blocker != wins("b/strategies.py,sprinter")
    write("b/choices.py", "def pits():\n    return 1\n")
    assert wins("b/strategies.py,sprinter") == blocker


def test_a_script_beside_its_own_strategies_file_is_told_to_rename_it(write):
    write("strategies.py", "")
    ran = subprocess.run(
        [sys.executable, write("script.py", "import pitstop")], capture_output=True, text=True
    )
    assert "Rename it, for example to my_strategies.py" in ran.stderr


@pytest.mark.parametrize("debug", [False, True])
@pytest.mark.parametrize(
    ("hook", "reason"),
    [
        ("allows(self, view, play): return view.holds(1) > 0", "'holds'. A hook sees no hand"),
        ("before(self, table): len(table.hand)", "'hand'. A hook sees no hand"),
        ("hand_size(self, view, usual): return view.draw(1)", "'draw'. Only a variant's before and after"),
    ],
)
def test_a_hook_is_told_why_it_cannot_have_something(write, hook, reason, debug):
    write("rule.py", f"import pitstop\n@pitstop.variant\nclass rule:\n    def {hook}\n")
    with pytest.raises(PitstopError, match=reason) as raised:
        wins("blocker", variants="rule.py", debug=debug)
    assert "rule.py, line 4" in str(raised.value)
    assert "tuples" not in str(raised.value)
