"""Which function plans each study of the catalog."""

from collections.abc import Callable

from pitstop.studies import balance, compare, replay, simulate, strategies, suggest, tournament, tune
from pitstop.studies.common.request import Plan, Request

PLANNERS: dict[str, Callable[[Request], Plan]] = {
    "simulate": simulate.prepare,
    "replay": replay.prepare,
    "strategies": strategies.prepare,
    "tournament": tournament.prepare,
    "tune": tune.prepare,
    "balance": balance.prepare,
    "compare": compare.prepare,
    "suggest": suggest.prepare,
}


def plan(request: Request) -> Plan:
    return PLANNERS[request.study.name](request)
