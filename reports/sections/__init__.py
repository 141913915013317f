"""One module for each study, whose `section` puts its data into words, tables and charts."""

from importlib import import_module
from typing import Any

from reports.sections.document import Section


def section_for(data: dict[str, Any]) -> Section:
    return import_module(f"reports.sections.{data['study']}").section(data)
