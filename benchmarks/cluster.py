"""What Dask costs: two worker processes on this machine, beside two threads."""

from statistics import median

from distributed import Client, LocalCluster

import pitstop


def speed(**where: object) -> float:
    return pitstop.simulate("blocker", games=1e7, **where).to_dict()["timing"]["games_per_second"]


if __name__ == "__main__":
    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=1, **loopback) as cluster, Client(cluster) as client:
        speed(scheduler=client)  # the workers load their code
        ratios = [speed(scheduler=client) / speed(threads=2) for _ in range(5)]
    print(f"cluster over threads: {median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})")
