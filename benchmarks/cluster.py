"""What Dask costs: two worker processes on this machine, beside two threads."""

import os
import shutil
import time
from tempfile import TemporaryDirectory

from distributed import Client, LocalCluster

import pitstop
from simulator.execution import cache_store


def races(**where: object) -> float:
    return pitstop.simulate("blocker", games=1e7, **where).to_dict()["timing"]["games_per_second"]


def studies(**where: object) -> float:
    """Studies a second, in each of which six players train and nine groups play."""
    shutil.rmtree(cache_store.folder(), ignore_errors=True)
    began = time.perf_counter()
    pitstop.compare(["printed", "wilds=4"], seed=1, **where)
    return 1 / (time.perf_counter() - began)


def main() -> None:
    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=1, **loopback) as cluster, Client(cluster) as client:
        for speed in (races, studies):
            speed(threads=2), speed(scheduler=client)  # each loads its code
            low, middle, high = sorted(speed(scheduler=client) / speed(threads=2) for _ in range(3))
            print(f"{speed.__name__}, cluster over threads: {middle:.2f} ({low:.2f} to {high:.2f})")


if __name__ == "__main__":
    with TemporaryDirectory() as cache:
        os.environ["PITSTOP_CACHE"] = cache
        main()
