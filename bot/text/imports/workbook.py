"""The cells of an `.xlsx` or `.ods` file, as JSON: `python -m bot.text.imports.workbook < FILE`.

It runs as a process of its own, under a limit on memory. A file of a few hundred bytes can claim a cell in the far
corner of a sheet, and the reader then asks for room for all that lie between.
"""

import io
import json
import sys
from contextlib import suppress

from python_calamine import CalamineWorkbook

_MOST_BYTES = 2**30


def main() -> None:
    with suppress(ImportError, ValueError, OSError):  # Only Linux keeps to it. Elsewhere the caller's time limit does.
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (_MOST_BYTES, _MOST_BYTES))
    book = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    sheets = {name: book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in book.sheet_names}
    json.dump(sheets, sys.stdout, default=str)


if __name__ == "__main__":
    main()
