"""A replay as JSON has it, for tests that read it as a spectator would."""

import json

from pitstop.plugins.resolver import Resolver
from simulator.execution import replay as replays
from simulator.execution.batch import Batch
from simulator.rules import Rules


def replay(batch, number):
    return json.loads(json.dumps(replays.replay(batch, number), default=vars))


def batch_of(lineup, settings, seed, races):
    """Unlike a study, it lets a card be idle, as one may be at one end of a sweep."""
    rules = Rules.of(**settings | {"players": len(lineup)})
    return Batch(rules, tuple(Resolver().find(name).entrant(rules) for name in lineup), seed, races)
