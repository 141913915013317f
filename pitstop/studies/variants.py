"""The variants that there are, and their knobs."""

from pitstop.studies.common.request import Plan, Request
from reports.findings.declared import rule_of
from reports.findings.variants import VariantList
from strategies.variants import BUILT_IN_VARIANTS


def prepare(request: Request) -> Plan:
    named = (*request.roster.variants(request["specs"]), *request["variants"])
    listed = tuple(map(rule_of, named or request.roster.variants(list(BUILT_IN_VARIANTS))))
    return Plan(0, lambda runner: VariantList(origin=request.origin(), variants=listed))
