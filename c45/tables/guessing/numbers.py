"""Numbers as people write them: 1234.5, 1,234.5, 1.234,5 or 1 234,5."""

import math
import re
from collections.abc import Iterable

NUMERIC_GAPS = frozenset({"?", "na", "n/a", "n.a.", "nan", "null", "#n/a", "-", "--", "–", "—"})


def _style(decimal: str, grouping: str) -> re.Pattern[str]:
    thousands = rf"[1-9]\d{{0,2}}(?:[{grouping} '’]\d{{3}})+"
    lakhs = rf"[1-9]\d?(?:[{grouping}]\d\d)+[{grouping}]\d{{3}}"
    whole = rf"\d+|{thousands}|{lakhs}"
    digits = rf"(?:{whole})(?:[{decimal}]\d*)?|[{decimal}]\d+"
    return re.compile(rf"[-+−]?(?:{digits})(?:[eE][-+]?\d{{1,3}})?", re.ASCII)


STYLES = {".": _style(".", ","), ",": _style(",", ".")}  # by decimal mark
_TO_PYTHON = {
    ".": str.maketrans({"−": "-"} | dict.fromkeys(", '’")),
    ",": str.maketrans({"−": "-", ",": "."} | dict.fromkeys(". '’")),
}


def is_number(text: str) -> bool:
    return any(style.fullmatch(text) for style in STYLES.values())


def to_number(text: str, decimal: str) -> float | None:
    """None if the text is no finite number in this style."""
    if not STYLES[decimal].fullmatch(text):
        return None
    number = float(text.translate(_TO_PYTHON[decimal]))
    return number if math.isfinite(number) else None


def fitting_marks(texts: Iterable[str]) -> list[str]:
    """The decimal marks with which all the texts are numbers."""
    texts = list(texts)
    return [mark for mark, style in STYLES.items() if all(map(style.fullmatch, texts))]
