"""Which function plans each study of the catalog. One is imported when it is needed, to start up quickly."""

from pkgutil import resolve_name

from pitstop.studies.common.request import Plan, Request

PLANNERS = {
    "simulate": "pitstop.studies.simulate:prepare",
    "replay": "pitstop.studies.replay:prepare",
    "strategies": "pitstop.studies.strategies:prepare",
    "variants": "pitstop.studies.variants:prepare",
    "tournament": "pitstop.studies.tournament:prepare",
    "tune": "pitstop.studies.tune:prepare",
    "train": "pitstop.studies.train:prepare",
    "review": "pitstop.studies.review:prepare",
    "balance": "pitstop.studies.balance:prepare",
    "compare": "pitstop.studies.compare:prepare",
    "suggest": "pitstop.studies.suggest:prepare",
}


def plan(request: Request) -> Plan:
    return resolve_name(PLANNERS[request.study.name])(request)
