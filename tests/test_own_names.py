"""No name of a user's shadows one of ours, and nothing is read from a name."""

import io

import pandas as pd
import pytest

import pitstop
from reports.findings.groups import Group, Play

QUICK = {"players": 4, "strong": "blocker", "casual": "blocker", "games": 1000, "seed": 1}
NAMES = ("VALUE", "PLAY", "SKILL", "MARGIN", "NOTE", "TITLE", "TABLE", "SELF")
CARDS = "import pitstop\n@pitstop.variant\nclass odd:\n" + "".join(
    f"    {name} = pitstop.card(1, play='with_run')\n" for name in NAMES
)
OURS = {"metrics": "value play", "points": "play skill margin"}


@pytest.fixture
def odd(write):
    return str(write("odd.py", CARDS))


@pytest.mark.parametrize("name", [name.lower() for name in NAMES])
def test_a_swept_card_keeps_its_column_and_takes_none(odd, name):
    result = pitstop.balance(name, variants=odd, values=[3], **QUICK)
    for table, ours in OURS.items():
        column = f"setting.{name}" if name in ours.split() else name
        assert set(result.tables[table][column].dropna()) == {1, 3}  # the blanks have no value
    evidence = result.findings.evidence
    present = evidence.present.name
    skill, margin = (evidence.figure(present, Group(4, Play.STRONG), it).value for it in ("skill", "margin"))
    metrics = result.metrics.query("rule_set == @present and play == 'strong'").set_index("metric_id").value
    now = result.points.query("present and play == 'strong'").iloc[0]
    assert metrics["skill"] == now["skill"] == skill
    assert now["margin"] == margin


def test_a_card_called_table_leaves_one_file_of_all_tables_sound(odd, command):
    flags = "--players 4 --strong blocker --casual blocker --games 1000 --seed 1 --csv"
    together = pd.read_csv(
        io.StringIO(command(f"balance table --variant odd.py --values 3 {flags}")), dtype=str
    )
    assert set(together.query("table == 'points'")["own.table"]) == {"1", "3"}


def test_a_card_called_cancel_keeps_its_keyword():
    card = "{CANCEL: {copies: 2, play: none}}"
    assert pitstop.simulate("blocker", variants=card, cancel=4, games=10).to_dict()["rules"]["cancel"] == 4


def test_an_experiments_note_and_title_are_no_counts(odd, write, no_charts):
    experiments = """
        experiments:
          one: {study: simulate, strategies: blocker, games: 10, variant: odd.py, note: '5', title: Odd cards}
          two: {study: simulate, strategies: blocker, games: 10, rules: {variant: odd.py, note: 5}}
    """
    one, two = (each.to_dict() for each in pitstop.report(write("e.yaml", experiments)).values())
    assert (one["note"], one["title"], one["rules"]["note"], one["rules"]["title"]) == (
        "5",
        "Odd cards",
        1,
        1,
    )
    assert two["rules"]["note"] == 5


def test_a_metric_that_is_named_like_a_cards_is_told_by_its_own_name(folder):
    @pitstop.metric(unit="%")
    def races_with_nothing_laid(race):
        """Races in which seat 4 lays no card."""
        return race.progress(4) == 0

    targets = ["none", "races_with_nothing_laid<=1%"]
    result = pitstop.balance(metrics=races_with_nothing_laid, targets=targets, **QUICK)
    assert f"“races with nothing laid” comes to {result.scorecard.value.max():.0%}" in result.answer
    assert "play nothing" not in result.answer
    (folder / "saved.json").write_text(result.to_json())
    assert pitstop.load("saved.json").answer == result.answer


def test_a_metric_does_not_pass_for_one_that_only_variants_have():
    @pitstop.metric(unit="%")
    def full_hands(race):
        """Races in which all is well."""
        return True

    answer = pitstop.balance(metrics=full_hands, targets=["none", "full_hands<=1%"], **QUICK).answer
    assert "“full hands” comes to 100%" in answer
    assert "its limit" not in answer


def cards(**named):
    return {
        name.replace("_", " "): {"copies": 8, "play": "with_run", "do": "draw 1"} | it
        for name, it in named.items()
    }


def test_a_metric_finds_a_card_without_regard_to_case_or_accents():
    @pitstop.metric(unit="%")
    def found(race):
        return race.has_card("grua_roja") and race.has_card("GRÚA ROJA") and not race.has_card("grua")

    assert (
        pitstop.simulate("blocker", cards=cards(GRÚA_ROJA={}), metrics=found, games=10)
        .findings.metrics["found"]
        .value
        == 1
    )


def test_a_name_with_a_space_stays_whole_in_the_rows_of_turns(folder):
    pitstop.simulate("blocker", cards=cards(DRAW_2={}), games=20, seed=1, turns="t.parquet")
    held = set(pd.read_parquet("t.parquet").hand.str.split(",").explode())
    assert "DRAW 2" in held
    assert held <= {*pitstop.Game(cards=cards(DRAW_2={})).cards}


def test_any_card_can_have_a_target_and_be_dealt_by_its_number():
    odd = {"V.S.C.": {"copies": 4, "play": "with_run", "do": "draw 1"}}
    assert "v.s.c._played" in set(
        pitstop.balance(cards=odd, targets="v.s.c._played>=9%", **QUICK).scorecard.metric_id
    )
    number = pitstop.Game(cards=odd).cards["V.S.C."]
    assert pitstop.Game(cards=odd, hands=[[number] * 3], seed=1).view.holds(number) >= 3


def test_a_held_card_that_is_named_as_a_verb_can_be_played(monkeypatch, capsys):
    lines = iter(["s", "l discard", "q"])
    monkeypatch.setattr("builtins.input", lambda _: next(lines))
    pitstop.play("blocker", cards=cards(DISCARD={"play": "alone"}), hands="DISCARD", review=False, seed=1)
    assert "Seat 1 (you): plays DISCARD" in capsys.readouterr().out
