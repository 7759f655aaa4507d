"""Bring the catalogues up to date with the source: `python -m scripts.catalogues [NEW_LANGUAGE ...]`."""

import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parents[1]
LOCALES = ROOT / "bot" / "locales"
_MARKERS = {"t": None, "N_": None, "plural": (1, 2), "option": (2,)}
_HEADER = "# Okey's messages. The translation is model-written, and corrections are welcome."


def template() -> Catalog:
    """Every message in the source."""
    catalog = Catalog()
    for package in ("okey", "data", "bot", "cogs"):
        for file, _, message, _, _ in extract_from_dir(ROOT / package, keywords=_MARKERS):
            catalog.add(message, locations=[(f"{package}/{file}", None)])
    return catalog


def update(language: str) -> list[str]:
    """Returns what is left to translate."""
    path, old = LOCALES / f"{language}.po", Catalog()
    if path.exists():
        with path.open("rb") as file:
            old = read_po(file)
    new = Catalog(language, project="okey-bot", version="", header_comment=_HEADER, fuzzy=False)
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
