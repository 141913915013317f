"""Runs the manual's examples again, and pastes in what they print: `make examples`. It takes some minutes.

An example is a `console` block under `<!-- example -->`.
"""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

DOCS = Path(__file__).parent
PAGES = [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md"))]
EXAMPLE = re.compile(r"(<!-- example -->\n```console\n\$ pitstop (.+)\n)(?s:.*?)```")


def rerun(example: re.Match[str], folder: str) -> str:
    head, line = example.groups()
    print("pitstop", line, flush=True)
    words = [sys.executable, "-m", "pitstop", *shlex.split(line)]
    narrow = os.environ | {"COLUMNS": "100", "PYTHONUTF8": "1"}
    printed = subprocess.check_output(words, cwd=folder, env=narrow, encoding="utf-8")
    return f"{head}{printed}```"


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        for page in map(Path, sys.argv[1:] or PAGES):
            text = EXAMPLE.sub(lambda example: rerun(example, scratch), page.read_text(encoding="utf-8"))
            page.write_text(text, encoding="utf-8")
