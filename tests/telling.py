"""A replay as JSON has it, for tests that read it as a spectator would."""

import json

from simulator.execution import replay as replays


def replay(batch, number):
    return json.loads(json.dumps(replays.replay(batch, number), default=vars))
