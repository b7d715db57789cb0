"""From bytes to text."""

import codecs
import re

import chardet

from c45.errors import C45Error

ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "gb18030": "GBK (Chinese)",
    "cp1252": "Windows-1252 (Western)",
    "cp1250": "Windows-1250 (Central European)",
    "cp1254": "Windows-1254 (Turkish)",
    "cp1251": "Windows-1251 (Cyrillic)",
}
SAMPLE_BYTES = 100_000
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_OTHER_FORMATS = {
    b"%PDF": "a PDF document",
    b"\x1f\x8b": "a compressed archive",
    b"\x89PNG": "a picture",
}


def decode(content: bytes, encoding: str | None) -> tuple[str, str]:
    """The text, with every line ending in "\\n", and the encoding that was used."""
    for start, kind in _OTHER_FORMATS.items():
        if content.startswith(start):
            raise C45Error(f"The file is {kind}, not a table. Save the table as CSV or xlsx.")
    encoding = encoding or _guess(content)
    try:
        text = content.decode(encoding)
    except LookupError:
        raise C45Error(f"There is no encoding {encoding!r}. Try {', '.join(ENCODINGS)}.") from None
    except UnicodeError as error:
        line = content.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise C45Error(
            f"The file is not a table in {ENCODINGS.get(encoding, encoding)}: line {line} has "
            "bytes that are not text. Choose its encoding, or save it as UTF-8."
        ) from None
    text = text.removeprefix("\ufeff").rstrip("\x00\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise C45Error(f"The file is not a table: line {line} holds binary data, not text.")
    return text, encoding


def _guess(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Without a mark, UTF-16 shows in the zero half of each separator and line end.
    even, odd = (content[start:SAMPLE_BYTES:2].count(0) for start in (0, 1))
    if max(even, odd) > min(len(content), SAMPLE_BYTES) / 50:
        return "utf-16-le" if odd > even else "utf-16-be"
    try:
        content.decode("utf-8")
    except UnicodeDecodeError as error:
        start = content.rfind(b"\n", 0, error.start) + 1  # what comes before tells nothing
        sample = content[start : start + SAMPLE_BYTES]
        found = chardet.detect(sample, include_encodings=list(ENCODINGS)[2:])["encoding"]
        return codecs.lookup(found or "cp1252").name
    return "utf-8"
