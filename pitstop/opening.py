"""Opens what users have stored: a study's JSON, a report.json, or a file of the store."""

import gzip
import json
import zlib
from dataclasses import replace
from pathlib import Path
from typing import Any

from pitstop.backends.store import FORMAT as STORE_FORMAT
from pitstop.backends.store import stored_findings
from pitstop.migrations import findings_of
from pitstop.options.studies import LANGUAGE, STUDIES
from pitstop.result import Report, Result
from reports import CATALOGS, ENGLISH
from reports.findings.codec import Data, from_data
from reports.findings.evidence import FORMAT_OF_EVIDENCE
from reports.sections.document import Front
from simulator.errors import PitstopError
from simulator.files import read_at_most, real

_MOST_BYTES = 500_000_000  # ten times the largest sweep
_WHAT_OPENS = "Give a study's JSON, a report.json or a stored .json.gz."


def load(path: Path, language: str | None = None) -> Result[Any] | Report:
    """In the language that it was written in, unless another is given."""
    spoken = {} if language is None else {"language": LANGUAGE.read(language)}
    data = _read(path)
    if (
        not isinstance(data, dict)
        or "format" not in data
        or not data.keys() & {"study", "experiments", "tally"}
    ):
        raise PitstopError(f"{path} holds no result of pitstop. {_WHAT_OPENS}")
    try:
        if data["format"] > (STORE_FORMAT if "tally" in data else FORMAT_OF_EVIDENCE):
            raise _too_new(path, data)
        if "tally" in data:
            found = stored_findings(data)
            return Result(replace(found, origin=replace(found.origin, **spoken)), _source(path))
        if "study" in data:
            return _result(path, data | spoken)
        results = {name: _result(path, each | spoken) for name, each in data["experiments"].items()}
        return Report(results, from_data({"command": "pitstop report"} | data | spoken, Front))
    except PitstopError:
        raise
    except (LookupError, ValueError, TypeError, AttributeError, ArithmeticError, AssertionError) as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else str(error)
        raise PitstopError(f"{path} is damaged, or was edited ({cause}). Use another copy of it.") from None


def _read(path: Path) -> Any:
    try:
        content = read_at_most(path, _MOST_BYTES, unzip=path.suffix.lower() == ".gz")
        if content is None:
            raise MemoryError
        return json.loads(content, parse_constant=_refuse)
    except MemoryError:
        raise PitstopError(f"{path} is too large to be a result of pitstop. {_WHAT_OPENS}") from None
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, RecursionError) as error:
        raise PitstopError(f"{path} is not JSON, or is damaged ({error}). {_WHAT_OPENS}") from None
    except OSError as error:
        raise PitstopError(f"Cannot read {path}: {error.strerror}. {_WHAT_OPENS}") from None


def _refuse(constant: str) -> None:
    raise ValueError(f"{constant} is no figure")


def _result(path: Path, data: Data) -> Result[Any]:
    if data["study"] not in STUDIES or data.get("language", ENGLISH) not in CATALOGS:
        raise _too_new(path, data)
    return Result(findings_of(data), _source(path))


def _source(path: Path) -> dict[Path, str]:
    return {real(path): "the file that was opened"}


def _too_new(path: Path, data: Data) -> PitstopError:
    return PitstopError(f"{path} is from a later version of pitstop ({data['version']}). Upgrade to open it.")
