"""Whether `master` learns new cards unaided, at a Spanish table of four. Takes a few minutes."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

import pitstop

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from test_master_variants import extras

SEED, LESSONS, GAMES = 2026, 500_000, 100_000


def adapted(folder: str, **rules: object) -> str:
    """The file of a player that has trained for these rules against itself."""
    file = Path(mkdtemp(dir=folder), "w.npz")
    return pitstop.train(lessons=LESSONS, games=1000, seed=SEED, save=file, **rules).findings.file


def show(label: str, player: str, metrics: tuple[str, ...], **rules: object) -> None:
    found = pitstop.simulate(player, detail=True, games=GAMES, seed=SEED, **rules).findings.metrics
    print(f"{label}:", ", ".join(f"{name} {found[name].value:.3f}" for name in metrics), flush=True)


def wins_among_experts(player: str, **rules: object) -> str:
    first = pitstop.simulate([player, *["expert"] * 3], games=GAMES, seed=SEED, **rules).entrants.iloc[0]
    return f"{first.win_rate:.1%} ({first.win_rate_low:.1%} to {first.win_rate_high:.1%})"


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        player = adapted(folder)
        show("8 WILDs", player, ("turns_each", "seat_ratio", "wild_played"))
        print("among experts, with no new card:", wins_among_experts(player))
        jokers = {"variants": extras(JOKER=8), "wilds": 0}
        show("8 JOKERs", adapted(folder, **jokers), ("turns_each", "seat_ratio", "joker_played"), **jokers)
        cards = {"variants": extras(SPANNER=6, SIESTA=6)}
        show(
            "a good card and a useless one",
            adapted(folder, **cards),
            ("spanner_played", "siesta_played"),
            **cards,
        )
        for name in ("turbo", "shield", "oil_slick"):
            print(
                f"among experts, with {name}:",
                wins_among_experts(adapted(folder, variants=name), variants=name),
            )
