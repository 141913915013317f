"""How well the built-in players play, on a seed that their tuning and training never saw.

Usage: python benchmarks/strength.py [heuristics] [master] [answers]

Each part takes some minutes.
"""

import sys
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import pitstop

SEED = 2026
EDITIONS = ("spanish", "english")
FOR_TITLES = "master(titles=true)"


def alone_among(
    player: str, rivals: str, rate: str, games: float, players: int = 4, **settings: object
) -> str:
    table = [player] + [rivals] * (players - 1)
    first = pitstop.simulate(table, games=games, seed=SEED, **settings).entrants.iloc[0]
    return f"{first[rate]:.1%} ±{(first[f'{rate}_high'] - first[f'{rate}_low']) * 50:.1f}"


def unfinished(player: str, games: float, **settings: object) -> int:
    return round(
        pitstop.simulate(player, games=games, seed=SEED, **settings).rates.unfinished_rate[0] * games
    )


def heuristics() -> None:
    for edition in EDITIONS:
        print(edition)
        print(
            "  expert among sprinters:", alone_among("expert", "sprinter", "win_rate", 1e6, edition=edition)
        )
        print(
            "  searcher among experts:", alone_among("searcher", "expert", "win_rate", 1e4, edition=edition)
        )
        gain = pitstop.tune("expert", against="expert", edition=edition, seed=SEED).scores.iloc[0]
        print(f"  tuning again gains {gain.gain:+.2%} ({gain.gain_low:+.2%} to {gain.gain_high:+.2%})")
        stalls = [unfinished("expert", 1e6, players=players, edition=edition) for players in range(2, 7)]
        print("  unfinished of a million, among 2 to 6 experts:", stalls)


def master() -> None:
    for edition, players in product(EDITIONS, range(2, 7)):
        table = {"edition": edition, "players": players}
        print(
            f"{edition}, {players} players:",
            f"wins {alone_among('master', 'expert', 'win_rate', 4e5, **table)},",
            f"titles {alone_among(FOR_TITLES, 'expert', 'champion_rate', 1e5, **table)};",
            f"unfinished of 100,000: {[unfinished(each, 1e5, **table) for each in ('master', FOR_TITLES)]}",
            flush=True,
        )


def answers() -> None:
    """What a player gains that is trained for nothing but to beat a table of masters."""
    for edition, players, by in product(EDITIONS, (4, 2), ("wins", "titles")):
        with TemporaryDirectory() as folder:
            [check] = pitstop.train(
                against=FOR_TITLES if by == "titles" else "master",
                by=by,
                lessons=2e6,
                games=3e5,
                save=Path(folder, "answer.npz"),
                seed=SEED,
                edition=edition,
                players=players,
            ).findings.checks
        share, margin = check.after.value, (check.after.high - check.after.low) / 2
        print(f"{edition}, {players} players, {by}: {share - 1 / players:+.2%} ±{margin:.2%}", flush=True)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (heuristics, master, answers)}
    for name in sys.argv[1:] or parts:
        parts[name]()
