"""`pitstop play`, with lines typed by the test."""

import io
import random
import re
from contextlib import redirect_stdout
from pathlib import Path

import pytest
from test_strategies import reshuffle_hidden_cards

import pitstop
from pitstop import PitstopError
from pitstop.playing.parser import MoveParser
from pitstop.playing.screen import Screen

VARIANTS = "turbo,oil_slick,slipstream,last_draws_two"


@pytest.fixture
def play(monkeypatch, capsys):
    """Types these lines, then ends the input or plays on by the hints. Returns all that was shown."""

    def play(*lines, by_hints=False, **options):
        to_type, shown = list(lines), []

        def answer(prompt):
            shown.append(capsys.readouterr().out)
            hint = re.search(r"^Hint: (.*)", shown[-1], re.MULTILINE)
            if not (to_type or by_hints):
                raise EOFError
            line = to_type.pop(0) if to_type else hint[1] if hint else "h"
            shown.append(f"{prompt}{line}\n")
            return line

        monkeypatch.setenv("COLUMNS", "80")
        monkeypatch.setattr("builtins.input", answer)
        pitstop.play(**{"against": "blocker", "seed": 1} | options)
        return "".join(shown) + capsys.readouterr().out

    return play


def test_a_season_by_the_hints_is_the_season_that_master_plays(play):
    run = {"seed": 2, "season_length": 3, "dealer": "winner"}
    shown = play(by_hints=True, season=True, players=3, **run)
    races = [pitstop.replay("master,blocker,blocker", game=game, **run).findings for game in (1, 2, 3)]
    assert re.findall(r"You are in seat (\d)", shown) == [str(each.entrants.index(1) + 1) for each in races]
    assert re.findall(r"after (\d+) turns", shown) == [str(len(each.turns)) for each in races]
    best = max(map(sum, zip(races[-1].standings, races[-1].points, strict=True)))
    assert re.search(rf"The title goes to .* with {best} points", shown)
    assert shown.count("You made no mistake to speak of") == 3
    assert max(map(len, shown.splitlines())) <= 80


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("", "Begin with l to lay"),
        ("exit", "Begin with l to lay"),
        ("l", "your next card is START"),
        ("l 1", "You cannot lay 1: "),
        ("d 8", "You hold no 8"),
        ("d 4 4 4", "You hold only 2 of 4"),
        ("d 44", "There is no card '44'"),
        ("p 2", "You hold no PITSTOP"),
        ("d \x1b[2j", "There is no card ' [2j'"),
    ],
)
def test_a_bad_move_is_explained_and_asked_for_again(play, line, why):
    # The hand is 1 2 2 4 4 6 WILD EXIT.
    shown = play("x", "s", line, "d 6 e")
    assert "Draw first" in shown
    assert why in shown
    assert "Seat 1 (you): discards 6 EXIT." in shown


@pytest.mark.parametrize("lines", [(), ("q",), ("s", " QUIT ")])
def test_quitting_and_the_end_of_input_are_clean(play, lines):
    assert play(*lines).endswith("You have left the table. Seed 1 deals the same again.\n")


def test_the_review_at_the_end_marks_a_blunder(play):
    shown = play("s", "d 1 w", by_hints=True)
    assert re.search(r"^1 +2 +discards 1 WILD +\d+% \?", shown, re.MULTILINE)
    assert "Tip: Keep your wilds." in shown


def test_the_command_reads_its_input(folder):
    from click.testing import CliRunner

    from pitstop.cli import pitstop as cli

    result = CliRunner().invoke(cli, "play --against blocker --seed 1", input="s\nd\n")
    assert result.exit_code == 0
    assert "Seat 1 (you): discards 2 4." in result.output


def test_there_is_one_of_you():
    with pytest.raises(PitstopError, match="only one of you"):
        pitstop.play("self")


def positions(**settings):
    """Games in which the mover has drawn."""
    for seed in range(6):
        game = pitstop.Game(seed, **settings)
        while not game.over and len(game.turns) < 16:
            game.play(game.hint("blocker"))
            yield game
            game.let("blocker")


@pytest.mark.parametrize("settings", [{}, {"edition": "english"}, {"variants": VARIANTS}])
def test_every_legal_move_can_be_typed_as_a_hint_would_put_it(settings):
    for game in positions(**settings):
        parser, moves = MoveParser(game.view, game._race.rules), game.moves()
        for move in [each for each in moves if each.top < 0] + moves[::40]:
            assert parser.action(parser.in_words(move)) == move
        for keys in parser.shortcuts():
            assert not keys.islower() or game.view.is_legal(parser.action(keys))
        if "l" in parser.shortcuts():
            after = game.copy()
            after.play(parser.action("l"))
            assert parser.shortcuts()["l"].split() == ["lay", *after.turns[-1].laid]


def test_the_table_does_not_change_when_hidden_cards_are_reshuffled():
    def drawn(game):
        screen = Screen(game._race.rules, ["you", "a", "b", "c"])
        screen.seated = range(4)
        with redirect_stdout(io.StringIO()) as text:
            screen.table(game.view)
            screen.hand(game.view)
            screen.pile(game.view)
            screen.shortcuts(MoveParser(game.view, game._race.rules).shortcuts())
        return text.getvalue()

    shuffler = random.Random(1)
    for game in positions():
        before = drawn(game)
        reshuffle_hidden_cards(game, shuffler)
        assert "Your hand" in before
        assert drawn(game) == before


def test_a_rivals_turn_names_only_the_cards_that_it_shows(capsys):
    drawn_by_a_variant = 0
    for game in range(1, 11):
        race = pitstop.replay("blocker", variants=VARIANTS, seed=1, game=game).findings
        screen = Screen(pitstop.Game(1, variants=VARIANTS)._race.rules, ["you", "a", "b", "c"])
        screen.seated = range(4)
        for turn in (each for each in race.turns if each.seat != 1):
            screen.turn(turn, your_seat=1)
            text = re.sub(r"[Ss]eat\s\d(\sand\s\d|,\s\d)*", "", capsys.readouterr().out)
            face_up = [*turn.laid, *turn.discarded, turn.played, turn.source == "discard" and turn.drew]
            face_up += [each.card for each in turn.effects if each.operation == "lose_lap"]
            assert sorted(re.findall(r"\b[A-Z_\d]+\b", text)) == sorted(filter(None, face_up))
            drawn_by_a_variant += any(each.operation == "draw" for each in turn.effects)
    assert drawn_by_a_variant


@pytest.mark.parametrize("typed", ["grua", "GRÚA", "gru\u0301a", "grú"])
def test_a_card_is_typed_without_regard_to_accents(typed):
    @pitstop.variant
    class tow:
        GRÚA = pitstop.card(32, play="alone")

    game = pitstop.Game(1, variants=tow, debug=True)
    game.play(pitstop.DRAW)
    move = MoveParser(game.view, game._race.rules).action(f"l {typed}")
    assert move == pitstop.Move().lay(game.cards["GRÚA"])


def test_a_chosen_deal_seats_you_first_and_shows_what_happens_out_of_turn(play):
    twelve = Path(__file__).parent.parent / "examples" / "twelve.yaml"
    cards = [f"{twelve}:{name}" for name in ("YELLOW FLAG", "TEAM RADIO", "PINCHAZO")]
    deal = {"hands": "PITSTOP, yellow flag; TEAM RADIO", "stock": "PINCHAZO 8 WILD", "free_start": True}
    typed = play("s", "p 2", "s", "l yellow flag on 3", variants=cards, against="sprinter", seed=2, **deal)
    shown = " ".join(typed.split())
    assert "You are in seat 1" in shown
    assert "At the draw: seat 1 draws PINCHAZO, PINCHAZO strikes seat 1, seat 1 goes to the pit" in shown
    assert "seat 2 answers with TEAM RADIO, PITSTOP is cancelled, seat 2 draws a card" in shown
    assert "Before the draw: seat 3 misses a turn." in shown


def test_undo_goes_back_one_choice_at_a_time(play):
    def hands(shown):
        return re.findall("Your hand: (.*)", shown)

    shown = play("u", "s", "d 6 e", "u", "u", "s", "d 6 e", against="random")
    assert "no move to undo" in shown
    first, drawn, later = hands(play("s", "d 6 e", against="random"))
    assert hands(shown) == [first, drawn, later, drawn, first, drawn, later]
