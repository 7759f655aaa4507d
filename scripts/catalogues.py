"""Bring the catalogues up to date with the source: `python -m scripts.catalogues [NEW_LANGUAGE ...]`."""

import ast
import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parents[1]
LOCALES = ROOT / "bot" / "text" / "locales"
_MARKERS = {"t": slice(1), "N_": slice(1), "for_host": slice(1), "plural": slice(2), "option": slice(1, 2)}
_HEADER = "# Okey's messages. The translation is model-written, and corrections are welcome."


def template() -> Catalog:
    """Every message in the source. Babel's own extractor misses those inside f-strings before Python 3.12."""
    catalog = Catalog()
    for path in sorted(path for package in ("okey", "data", "bot", "cogs") for path in (ROOT / package).rglob("*.py")):
        calls = [node for node in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: call.lineno):
            marked = call.args[_MARKERS.get(ast.unparse(call.func).rpartition(".")[2], slice(0))]
            if texts := tuple(part.value for part in marked if isinstance(part, ast.Constant)):
                catalog.add(
                    texts if len(texts) > 1 else texts[0], locations=[(path.relative_to(ROOT).as_posix(), None)]
                )
    return catalog


def update(language: str) -> list[str]:
    """Returns what is left to translate."""
    path, old = LOCALES / f"{language}.po", Catalog()
    if path.exists():
        with path.open("rb") as file:
            old = read_po(file)
    new = Catalog(language, project="okey-bot", version="1", header_comment=_HEADER, fuzzy=False)
    new.creation_date = new.revision_date = old.creation_date
    new.last_translator = new.language_team = new.msgid_bugs_address = ""
    for message in list(template())[1:]:
        known = old.get(message.id)
        new.add(message.id, known.string if known else None, message.locations).flags.clear()
    with path.open("wb") as file:
        write_po(file, new, width=0, include_lineno=False)
    return [str(message.id) for message in list(new)[1:] if not message.string or not all(message.string)]


if __name__ == "__main__":
    for code in sorted({path.stem for path in LOCALES.glob("*.po")} | set(sys.argv[1:])):
        print(f"{code}: {len(update(code))} to translate")
