"""The variants that there are, and their knobs."""

from pitstop.options.request import Plan, Request
from reports.findings.declared import rule_of
from reports.studies.variants import VariantList
from strategies.variants import BUILT_IN_VARIANTS


def variants(request: Request) -> Plan:
    """The built-in variants, or the named ones, with their rules and knobs."""
    named = (*request.resolver.variants(request["specs"]), *request["variants"])
    listed = tuple(map(rule_of, named or request.resolver.variants(list(BUILT_IN_VARIANTS))))
    return Plan(0, lambda runner: VariantList(origin=request.origin(), variants=listed))
