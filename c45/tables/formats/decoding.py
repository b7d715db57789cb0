"""From bytes to text."""

import mimetypes
import re

from c45.errors import C45Error
from c45.language import Phrase, tr

# Names for the menu and for notices. Any other encoding that Python knows works too.
ENCODINGS: dict[str, str | Phrase] = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "utf-16-le": "UTF-16 LE",
    "utf-16-be": "UTF-16 BE",
    "gb18030": Phrase("GBK (Chinese)"),
    "cp950": Phrase("Big5 (Chinese)"),
    "cp932": Phrase("Shift JIS (Japanese)"),
    "cp949": Phrase("CP949 (Korean)"),
    "mac-roman": "Mac Roman",
    "cp874": Phrase("Windows-874 (Thai)"),
    "cp1250": Phrase("Windows-1250 (Central European)"),
    "cp1251": Phrase("Windows-1251 (Cyrillic)"),
    "cp1252": Phrase("Windows-1252 (Western)"),
    "cp1253": Phrase("Windows-1253 (Greek)"),
    "cp1254": Phrase("Windows-1254 (Turkish)"),
    "cp1255": Phrase("Windows-1255 (Hebrew)"),
    "cp1256": Phrase("Windows-1256 (Arabic)"),
    "cp1257": Phrase("Windows-1257 (Baltic)"),
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")


def decode(content: bytes, encoding: str | None) -> tuple[str, str]:
    """The text, with every line ending in "\\n", and the encoding that was used."""
    content = content.rstrip(b"\x1a")  # DOS ended every text file with this
    encoding = encoding or _detected(content)
    try:
        text = content.decode(encoding)
    except LookupError:
        raise C45Error(
            tr(
                "There is no encoding {encoding}. Try utf-8, gbk or cp1252.",
                encoding=repr(encoding),
            )
        ) from None
    except UnicodeError as error:
        _detected(content)  # a picture has no encoding to choose, so it is refused as a picture
        line = content.count(b"\n", 0, getattr(error, "start", 0)) + 1
        problem = tr(
            "The file is not a table in {encoding}: line {line} has bytes that are not text. "
            "Choose its encoding, or save it as UTF-8.",
            encoding=ENCODINGS.get(encoding, encoding),
            line=str(line),
        )
        raise C45Error(problem) from None
    text = text.removeprefix("\ufeff").rstrip("\x00\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise C45Error(
            tr("The file is not a table: line {line} holds binary data, not text.", line=str(line))
        )
    return text, encoding


def _detected(content: bytes) -> str:
    import chardet  # noqa: PLC0415 (slow to load, and our own tables name their encoding)

    detected = chardet.detect(
        content,
        max_bytes=len(content) + 1,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        prefer_superset=True,
        compat_names=False,
    )
    if not (encoding := detected["encoding"]):
        raise _not_text(detected["mime_type"]) from None
    return encoding


def _not_text(media_type: str | None) -> C45Error:
    suffix = mimetypes.guess_extension(media_type or "") or ".bin"
    if suffix == ".bin":
        return C45Error(
            tr("The file is binary data, not text, so it is not a table. Save one as CSV or xlsx.")
        )
    kind = suffix.removeprefix(".").upper()
    return C45Error(
        tr(
            "The file is {kind}, not text, so it is not a table. Save one as CSV or xlsx.",
            kind=kind,
        )
    )
