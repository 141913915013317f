"""For the tests of the page: a server of their own on a free port of this computer, and cards to give it."""

import os
import subprocess
import sys
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

from pitstop.plugins.cards_file import cards_written_out
from pitstop.plugins.idle_cards import idle_cards
from simulator.data_cards import CONDITIONS, OPERATIONS, WHO
from simulator.errors import PitstopError
from simulator.rules import Rules
from simulator.variants import WAYS_TO_PLAY


@contextmanager
def served(*flags, env=os.environ, **settings):
    """Yields the process, with the `url` that it printed and its `origin`."""
    words = [sys.executable, "-m", "pitstop", "serve", "--no-browser", "--port", "0", *flags]
    # NiceGUI does not clear up where it sees pytest.
    env = {name: value for name, value in env.items() if not name.startswith("PYTEST")}
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True, env=env, **settings) as server:
        try:
            server.url = server.stdout.readline().split()[-1]
            server.origin = f"http://{urlsplit(server.url).netloc}"
            yield server
        finally:
            server.terminate()


def random_card(chance):
    """Make a card that the lab accepts, spelt in any of the ways that a cards file allows."""

    def step():
        operation = chance.choice(list(OPERATIONS))
        numbers = OPERATIONS[operation].numbers
        number = f" {chance.choice(numbers)}" if numbers and chance.random() < 0.7 else ""
        return chance.choice(["", "", *(f"{who}: " for who in WHO)]) + operation + number

    play = chance.choice(WAYS_TO_PLAY)
    while True:
        card = {"copies": str(chance.randint(1, 12)), "play": play}
        if play == "on_track":
            card["as"] = ", ".join(
                chance.sample(["START", "finish", "laps", "lap 3", "7"], chance.randint(1, 3))
            )
        if play == "in_answer":
            card["to"] = "pitstop"
        if play != "none":
            card["when"] = ", ".join(chance.sample(CONDITIONS, chance.randint(0, 2)))
            card["do"] = ", ".join(step() for _ in range(chance.randint(0, 3)))
        card = {key: text for key, text in card.items() if text}
        with suppress(PitstopError):
            if not idle_cards(Rules.of(variants=cards_written_out({"X": card}))):
                return card
