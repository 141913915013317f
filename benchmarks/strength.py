"""How well the expert plays, on seeds that its tuning never saw. Takes some minutes."""

import pitstop

SEED = 2026


def wins(strategies: str, games: float, **settings: object) -> str:
    first = pitstop.simulate(strategies, games=games, seed=SEED, **settings).entrants.iloc[0]
    return f"{first.win_rate:.1%} ({first.win_rate_low:.1%} to {first.win_rate_high:.1%})"


if __name__ == "__main__":
    for edition in ("spanish", "english"):
        print(edition)
        print("  expert against three sprinters:", wins("expert" + ",sprinter" * 3, 1e6, edition=edition))
        print("  searcher against three experts:", wins("searcher" + ",expert" * 3, 2e4, edition=edition))
        gain = pitstop.tune("expert", against="expert", edition=edition, seed=SEED).scores.iloc[0]
        print(f"  tuning again gains {gain.gain:+.2%} ({gain.gain_low:+.2%} to {gain.gain_high:+.2%})")
        tables = (
            pitstop.simulate("expert", players=n, edition=edition, games=1e6, seed=SEED) for n in range(2, 7)
        )
        print(
            "  unfinished among 2 to 6 experts:", [f"{each.rates.unfinished_rate[0]:.4%}" for each in tables]
        )
