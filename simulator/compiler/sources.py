"""What identifies this very engine, for compiled code, stored results and cluster workers."""

import functools
from hashlib import sha256
from pathlib import Path


@functools.cache
def engine_digest() -> str:
    root, digest = Path(__file__).parent.parent, sha256()
    for name in sorted(path.relative_to(root).as_posix() for path in root.rglob("*.py")):
        source = (root / name).read_bytes().replace(b"\r\n", b"\n")
        digest.update(name.encode() + sha256(source).digest())
    return digest.hexdigest()[:24]


# Taken as the engine is imported: a later edit must not lend its name to the code in memory.
engine_digest()
