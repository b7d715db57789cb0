"""Keep the catalogues in step with the source.

`python -m scripts.messages` updates them all. With a language's code, such as `fr`, it starts one.
"""

import io
import re
import sys
import tomllib
from collections.abc import Iterator
from typing import IO, Any

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from c45.classroom.homework.sampling import INVENTED_WORDS
from c45.language.catalogues import FOLDER, codes, forms_of
from c45.paths import ROOT
from c45.tables.catalogue import TRANSLATED, catalogue
from c45.tables.translating import CONTEXT, english_words

# The functions that mark a message, and which of their arguments hold it. None means the first.
MARKERS: dict[str, Any] = {
    **dict.fromkeys(["tr", "Phrase", "say", "sentence", "note", "heading", "remark"]),
    **dict.fromkeys(["trHtml", "trQuoted"]),
    "Plural": (1, 2),
    "plural": (1, 2),
    "InContext": ((1, "c"), 2),
}
OPTIONS = {"parse_template_string": True}
HEADER = "# Keep each {slot} as it is. An empty translation falls back to English."
UNUSED_HEADERS = re.compile(
    rb'^"(Project|Report|POT|PO|Last|Language-Team|Generated)[\w-]*: .*\n', re.MULTILINE
)

Extracted = tuple[int, None, str, list[str]]  # the line, the marker, the message and its comments


def _from_catalogue(file: IO[bytes], *_: object, **__: object) -> Iterator[Extracted]:
    """Babel knows no TOML. It passes every extractor its options, and this one needs none."""
    for key, entry in tomllib.load(file).items():
        for name in TRANSLATED:
            if name in entry:
                yield 0, None, entry[name], [f"Translators: the {name} of the table {key}."]


SOURCES: dict[str, Any] = {
    "app.py": "python",
    "pages/*.py": "python",
    "c45/**/*.py": "python",
    "c45/**/*.js": "javascript",
    "datasets/catalogue.toml": _from_catalogue,
}


def messages() -> Catalog:
    catalog = Catalog(project="c45", fuzzy=False)
    for pattern, method in SOURCES.items():
        for path in sorted(ROOT.glob(pattern)):
            if path.name.endswith(".min.js"):
                continue
            place = path.relative_to(ROOT).as_posix()
            found = extract_from_file(method, path, MARKERS, ["Translators:"], OPTIONS)
            for line, message, comments, context in found:
                catalog.add(message, None, [(place, line)], auto_comments=comments, context=context)
    for key, entry in catalogue().items():
        for word in english_words(entry):
            catalog.add(word, None, [(f"datasets/{key}.csv", 0)], context=CONTEXT)
    for word in INVENTED_WORDS:
        catalog.add(word, None, [("c45/classroom/homework/sampling.py", 0)], context=CONTEXT)
    for each in catalog:
        each.flags.clear()  # Babel takes a per cent sign for a slot
    return catalog


def update(code: str, template: Catalog) -> None:
    path = FOLDER / f"{code}.po"
    catalog = Catalog(locale=code, project="c45", header_comment=HEADER, fuzzy=False)
    if path.exists():
        with path.open("rb") as file:
            catalog = read_po(file)
    catalog.update(template, no_fuzzy_matching=True, update_creation_date=False)
    for message in catalog:
        message.flags &= {"fuzzy"}
    written = io.BytesIO()
    write_po(written, catalog, width=0, include_lineno=False, ignore_obsolete=True)
    path.write_bytes(UNUSED_HEADERS.sub(b"", written.getvalue()))
    missing = sum(not all(forms_of(message.string)) for message in catalog)
    print(f"{path.name}: {missing} of {len(catalog)} messages are not translated")


if __name__ == "__main__":
    found = messages()
    for each in sys.argv[1:] or codes()[1:]:
        update(each, found)
