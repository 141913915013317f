"""A folder for each study: `findings` has its types and tidy tables, `section` its sentences and layout."""

from pkgutil import resolve_name
from typing import Any

from reports.sections.document import Presentation


def presentation_of(study: str) -> Presentation[Any]:
    return resolve_name(f"reports.studies.{study}.section:PRESENTATION")
