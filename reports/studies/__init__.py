"""A folder for each study: `findings` has its types and tidy tables, `section` its sentences and layout."""

from pkgutil import resolve_name
from typing import Any

from reports.sections.document import Presentation

_SHARED = dict.fromkeys(("balance", "compare", "suggest"), "assessment")


def presentation_of(study: str) -> Presentation[Any]:
    return resolve_name(f"reports.studies.{_SHARED.get(study, study)}.section:PRESENTATION")
