"""A spreadsheet's cells as text, from CSV or Excel."""

import io
import zipfile
from pathlib import Path
from typing import Any

from simulator.errors import PitstopError
from simulator.files import read_at_most

MOST_BYTES, MOST_ROWS = 5_000_000, 20_000
_MOST_UNPACKED = 20 * MOST_BYTES
_SEPARATORS = ";\t,"  # a comma comes last, as it may be a decimal mark


def rows_in(path: Path) -> dict[int, list[str]]:
    """By their numbers, from 1. Empty rows are left out."""
    import pandas as pd

    if path.suffix.lower() in (".xls", ".ods", ".numbers"):
        raise PitstopError(f"Cannot read {path.suffix} files: save {path.name} as .xlsx or .csv.")
    try:
        if (content := read_at_most(path, MOST_BYTES)) is None:
            raise MemoryError
        as_text: dict[str, Any] = {
            "header": None,
            "dtype": object,
            "na_filter": False,
            "nrows": MOST_ROWS + 1,
        }
        if path.suffix.lower() == ".xlsx":
            if (
                sum(each.file_size for each in zipfile.ZipFile(io.BytesIO(content)).infolist())
                > _MOST_UNPACKED
            ):
                raise MemoryError
            table = pd.read_excel(io.BytesIO(content), engine="openpyxl", **as_text)
        else:
            lines = (text := content.decode("utf-8-sig")).splitlines()
            separator = max(_SEPARATORS, key=lambda mark: sum(mark in line for line in lines))
            columns = range(max((line.count(separator) for line in lines), default=0) + 1)
            table = pd.read_csv(
                io.StringIO(text),
                sep=separator,
                names=columns,
                skip_blank_lines=False,
                skipinitialspace=True,
                **as_text,
            )
        if len(table) > MOST_ROWS:
            raise MemoryError
    except OSError as error:
        raise PitstopError(f"Cannot read the score sheet {path}: {error.strerror}. Check the path.") from None
    except MemoryError:
        raise PitstopError(
            f"{path} is too large: a score sheet has at most {MOST_ROWS:,} rows and 5 MB."
        ) from None
    except UnicodeError:
        raise PitstopError(
            f"{path} is not in UTF-8, so its names cannot be read. Save it as .xlsx or as 'CSV UTF-8'."
        ) from None
    except Exception as error:  # pandas, openpyxl and zipfile raise all kinds for a damaged file
        raise PitstopError(
            f"{path} cannot be read as a spreadsheet ({error}). Save it again, as .xlsx or .csv."
        ) from None
    rows = ([" ".join(str(cell).split()) for cell in row] for row in table.fillna("").to_numpy())
    return {number: row for number, row in enumerate(rows, 1) if any(row)}
