"""The text of a file that a user saved."""

from pathlib import Path

from simulator.errors import PitstopError

# A short file cannot tell one old code page from another, so only that of Western Windows is offered.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


def text_of(content: bytes, path: Path) -> str:
    """Decode a file's bytes. The path is only for the message."""
    import chardet

    encoding = chardet.detect(content, max_bytes=len(content) + 1, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise PitstopError(f"{path} is not a text file. Save it as plain text, in UTF-8.")
    return content.decode(encoding, errors="replace")
