"""Each study's findings, tidy tables and section. A large study has a folder, and a small one a file."""

from pkgutil import resolve_name
from typing import Any

from reports.sections.document import Presentation

_ELSEWHERE = {
    **dict.fromkeys(("balance", "compare", "suggest"), "assessment.section:PRESENTATION"),
    **{study: f"{study}.section:PRESENTATION" for study in ("kit", "rate", "replay", "simulate")},
    "tune": "improvement:TUNING",
    "train": "improvement:TRAINING",
}


def presentation_of(study: str) -> Presentation[Any]:
    return resolve_name(f"{__name__}.{_ELSEWHERE.get(study, f'{study}:PRESENTATION')}")
