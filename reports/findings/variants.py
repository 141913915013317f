"""The variants that there are, and their knobs."""

from dataclasses import dataclass

from reports.findings.common import Findings, VariantRule


@dataclass(frozen=True, kw_only=True)
class VariantList(Findings):
    variants: tuple[VariantRule, ...]
