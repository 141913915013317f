"""A server of the tests' own, on a free port of this computer."""

import os
import subprocess
import sys
from contextlib import contextmanager
from urllib.parse import urlsplit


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
