"""`train` shares its tables and its section with `tune`."""

from reports.sections.document import Presentation
from reports.studies.improvement import make_tables, section
from reports.studies.train.findings import Lessons

PRESENTATION = Presentation(Lessons, make_tables, section)
