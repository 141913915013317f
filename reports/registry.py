"""How each study's findings are presented. An entry is imported when it is needed, to start up quickly."""

from pkgutil import resolve_name
from typing import Any

from reports.sections.document import Presentation

PRESENTATIONS = {
    "simulate": "reports.sections.simulate:PRESENTATION",
    "replay": "reports.sections.replay:PRESENTATION",
    "strategies": "reports.sections.strategies:PRESENTATION",
    "variants": "reports.sections.variants:PRESENTATION",
    "tournament": "reports.sections.tournament:PRESENTATION",
    "tune": "reports.sections.tune:PRESENTATION",
    "train": "reports.sections.train:PRESENTATION",
    "review": "reports.sections.review:PRESENTATION",
    "balance": "reports.sections.balance:PRESENTATION",
    "compare": "reports.sections.compare:PRESENTATION",
    "suggest": "reports.sections.suggest:PRESENTATION",
}


def presentation_of(study: str) -> Presentation[Any]:
    return resolve_name(PRESENTATIONS[study])
