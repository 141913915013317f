"""`tune` shares its tables and its section with `train`."""

from reports.sections.document import Presentation
from reports.studies.improvement import make_tables, section
from reports.studies.tune.findings import Tuning

PRESENTATION = Presentation(Tuning, make_tables, section)
