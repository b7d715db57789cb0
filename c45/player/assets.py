"""The browser's code and styles, each as one text that needs nothing beside it."""

import base64
import re
from collections.abc import Iterator
from pathlib import Path

from c45.document.printers.html import STYLE

BROWSER = Path(__file__).parent / "browser"

_IMPORT = re.compile(r'^import \{[^}]*\} from "(.+)"\n', re.MULTILINE)
_FOR_READERS = re.compile(
    r"^ *(/\*\*.*?\*/|//[^\n]*)\n|^ +|^export (?!default)", re.MULTILINE | re.DOTALL
)


def one_module(entry: Path) -> str:
    """A module and all that it imports, end to end. No two may use the same top-level name."""
    return "".join(_with_imports(entry.resolve(), set()))


def _with_imports(path: Path, seen: set[Path]) -> Iterator[str]:
    seen.add(path)
    source = path.read_text(encoding="utf-8")
    for name in _IMPORT.findall(source):
        if (imported := (path.parent / name).resolve()) not in seen:
            yield from _with_imports(imported, seen)
    yield _FOR_READERS.sub("", _IMPORT.sub("", source))


def picture_styles() -> str:
    """For pictures on paper."""
    sheets = (
        BROWSER / "styles" / f"{name}.css" for name in ("marks", "pictures", "pruning", "still")
    )
    return "".join(path.read_text(encoding="utf-8") for path in sheets)


def styles() -> str:
    """The font is STIX Two Math, cut down to ASCII, the italic letters and our few signs."""
    font = base64.b64encode((BROWSER / "font" / "stix-two-math.woff2").read_bytes()).decode()
    face = f'@font-face{{font-family:"c45 math";src:url(data:font/woff2;base64,{font})}}'
    sheets = (path.read_text(encoding="utf-8") for path in sorted(BROWSER.glob("styles/*.css")))
    return "\n".join([face, STYLE, *sheets])
