"""What Dask costs: two worker processes on this machine, beside two threads."""

import time

from distributed import Client, LocalCluster

import pitstop


def races(**where: object) -> float:
    return pitstop.simulate("blocker", games=1e7, **where).to_dict()["timing"]["games_per_second"]


def trials(**where: object) -> float:
    """Rule sets a second, for each of which master trains and then plays."""
    began = time.perf_counter()
    pitstop.compare(["printed", "wilds=4", "wilds=12"], players=4, by="wins", games=20_000, seed=1, **where)
    return 3 / (time.perf_counter() - began)


if __name__ == "__main__":
    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=1, **loopback) as cluster, Client(cluster) as client:
        for speed in (races, trials):
            speed(scheduler=client), speed(threads=2)  # each loads its code
            low, middle, high = sorted(speed(scheduler=client) / speed(threads=2) for _ in range(3))
            print(f"{speed.__name__}, cluster over threads: {middle:.2f} ({low:.2f} to {high:.2f})")
