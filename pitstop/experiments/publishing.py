"""Puts a finished report into its folder, and takes out what is left of earlier ones."""

import json
from collections.abc import Callable, Collection
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from simulator.files import prepare_folder, real, whole_file

MANIFEST = ".pitstop-written.json"  # a digest of each file, as it was written


def publish(draft: Path, folder: Path, parts: Collection[str] | None, warn: Callable[[str], None]) -> None:
    """`parts` names the experiments' folders that the draft replaces, or is None for a whole report."""
    manifest = _read_manifest(folder)
    files = {path.relative_to(draft).as_posix(): path for path in sorted(draft.rglob("*")) if path.is_file()}
    stale = [
        name for name in manifest if name not in files and (parts is None or name.split("/")[0] in parts)
    ]
    try:
        for name, path in files.items():
            content = path.read_bytes()
            prepare_folder((folder / name).parent)
            with whole_file(folder / name) as partial:
                partial.write_bytes(content)
            manifest[name] = sha256(content).hexdigest()
        for name in stale:
            if _remove(folder / name, manifest[name]):
                del manifest[name]
            else:
                warn(f"{folder / name} is from an earlier report. It was changed or is in use, so it stays.")
    finally:
        with whole_file(folder / MANIFEST) as partial:
            partial.write_text(json.dumps({"format": 1, "files": manifest}, indent=1), encoding="utf-8")


def _read_manifest(folder: Path) -> dict[str, str]:
    """Without a sound one, nothing is known to be ours."""
    try:
        files = json.loads((folder / MANIFEST).read_bytes())["files"]
        return {name: digest for name, digest in files.items() if real(folder) in real(folder / name).parents}
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return {}


def _remove(path: Path, digest: str) -> bool:
    """Only if it is as it was written. Its folder goes with its last file."""
    try:
        if sha256(path.read_bytes()).hexdigest() != digest:
            return False
        path.unlink()
    except FileNotFoundError:
        pass
    except OSError:
        return False
    with suppress(OSError):
        path.parent.rmdir()
    return True
