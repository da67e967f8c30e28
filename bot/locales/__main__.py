"""Bring every catalogue in step with the source: `make locales`."""

import io
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

FOLDER = Path(__file__).parent


def source_texts() -> Catalog:
    template = Catalog()
    keywords = {"say": None, "N_": None, "plural": (1, 2)}
    for _, _, text, _, _ in extract_from_dir(FOLDER.parent / "chat", keywords=keywords):
        template.add(text)
    return template


def update(path: Path) -> None:
    old = path.read_bytes()
    catalogue, entries = read_po(io.BytesIO(old)), io.BytesIO()
    catalogue.update(source_texts(), no_fuzzy_matching=True)
    write_po(entries, catalogue, width=100, omit_header=True, ignore_obsolete=True)
    # Babel's own header is full of placeholders and dates, so the file keeps the one it has.
    header = old.rstrip().partition(b"\n\n")[0]
    path.write_bytes(header + b"\n\n" + entries.getvalue().rstrip() + b"\n")
    missing = [text for text in catalogue if text.id and not (text.string and all(text.string))]
    print(f"{path.name}: {len(missing)} to translate")


if __name__ == "__main__":
    for catalogue_path in FOLDER.glob("*.po"):
        update(catalogue_path)
