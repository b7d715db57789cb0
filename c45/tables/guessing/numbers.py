"""Numbers as people write them: 1234.5, 1,234.5, 1.234,5, 1 234,5, 52% or $5."""

import math
import re
import unicodedata
from collections.abc import Iterable

NUMERIC_GAPS = frozenset(
    {"?", "na", "n/a", "n.a.", "nan", "null", "#n/a", "-", "--", "–", "—", "<na>"}
)
GAP_LIKE = NUMERIC_GAPS | {".", "..", "#div/0!", "#value!", "#ref!", "#num!", "#name?", "#null!"}
_SIGNS = r"[A-Z]{0,2}\$|[£¥€₩₪₫₱₴₹₺₽฿￥]|Rp\.?|Rs\.?|USD|EUR|GBP|CHF"
_AMOUNT = re.compile(
    rf"(?P<open>\()?(?P<sign>[-+−]?)(?:(?P<before>%|{_SIGNS}) ?(?P<first>[-+−]?[\d.,][\d.,'’ ]*)"
    rf"|(?P<second>[\d.,][\d.,'’ ]*?) ?(?P<after>[%％元円원K]|kr\.?|zł|Kč|Ft|{_SIGNS}))(?(open)\))",
    re.IGNORECASE,
)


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


def is_amount(text: str) -> bool:
    """A number, with or without a % or a currency."""
    return is_number(text) or is_number(_split_unit(text)[0])


def without_unit(texts: list[str]) -> tuple[list[str], str]:
    """The bare numbers and their one unit; or, if that is not clear, the texts as they are."""
    first = next((text for text in texts if not is_number(text)), "")
    if not (unit := _split_unit(first)[1]):
        return texts, ""
    parts = [_split_unit(text) for text in texts]
    has_fraction = unit == "%" and any(not u and re.match(r"0?[.,]", bare) for bare, u in parts)
    is_mixed = unit.upper() == "K" and not all(its for _, its in parts)  # 900 is not 900K
    if (
        has_fraction or is_mixed or {its for _, its in parts} - {"", unit}
    ):  # is 0.5 a half, or 0.5%?
        return texts, ""
    return [bare for bare, _ in parts], unit


def _split_unit(text: str) -> tuple[str, str]:
    if len(text) > 40 or not (found := _AMOUNT.fullmatch(text)):
        return text, ""
    sign = "-" if found["open"] else found["sign"]  # accountants write ($5) for −$5
    return sign + (found["first"] or found["second"]), found["before"] or found["after"]


def to_number(text: str, decimal: str) -> float | None:
    """Read a number with this decimal mark. None, if the text is no finite number in that style."""
    if not STYLES[decimal].fullmatch(text):
        return None
    number = float(text.translate(_TO_PYTHON[decimal]))
    return number if math.isfinite(number) else None


def in_ascii(typed: str) -> str:
    """A typed number in ASCII. A Chinese keyboard gives wide digits, and its own full stop."""
    return unicodedata.normalize("NFKC", typed).replace("。", ".").strip()


def typed_number(text: str, usual_mark: str = ".") -> float | None:
    """Read a number that a person has typed.

    `usual_mark` settles one that could be either, as 1,234.
    """
    text = in_ascii(text)
    marks = fitting_marks([text])
    return to_number(text, marks[0] if len(marks) == 1 else usual_mark)


def fitting_marks(texts: Iterable[str]) -> list[str]:
    """The decimal marks with which all the texts are numbers."""
    texts = list(texts)
    return [mark for mark, style in STYLES.items() if all(map(style.fullmatch, texts))]


def are_amounts(cells: Iterable[str | None]) -> bool:
    return all(is_amount(cell) for cell in set(cells) if cell)
