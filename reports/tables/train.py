"""A trained player's scores, and its learning curve."""

from reports.findings.train import Lessons
from reports.tables.table import Measured, Row, Table
from reports.words.phrases import rivals

NAMES = ("scores", "curve")


def make_tables(found: Lessons) -> list[Table]:
    scores: list[Row] = [
        {
            "against": rivals(check.against),
            "before": Measured(check.before, "%"),
            "after": Measured(check.after, "%"),
            "gain": Measured(check.gain, "%", signed=True),
            "unfinished_rate": Measured(check.unfinished_rate, "%"),
        }
        for check in found.checks
    ]
    curve: list[Row] = [
        {"lessons": point.lessons, "score": Measured(point.score, "%")} for point in found.curve
    ]
    return [Table("scores", scores), Table("curve", curve)]
