"""What a file's quotation marks show, which is lost once its lines are split."""

import re

from c45.tables.guessing.numbers import is_number

SAMPLE_CHARACTERS = 200_000
BARE_GAPS = ("NA", "NaN", "nan")
_QUOTED = r'"[^"]*+"'


def without_apostrophes(text: str, separator: str) -> str:
    """Turn Weka's quotes into ordinary ones.

    Weka quotes with apostrophes. They count as quotes only if all are closed.
    """
    start, end = _edges(separator)
    if "'" not in text or separator == "'":
        return text
    value = re.compile(rf"{start} ?(?:{_QUOTED})+|{start} ?(')(?:((?:\\.|[^'\\\n])*+)' *{end})?")
    opened = [each for each in value.finditer(text) if each[1]]
    if not opened or any(each[2] is None for each in opened):
        return text

    def requoted(match: re.Match[str]) -> str:
        inside = re.sub(r"""\\(['"\\%])""", r"\1", match[2] or "").replace('"', '""')
        return f'"{inside}"' if match[1] else match[0]

    return value.sub(requoted, text)


def without_bare_gaps(text: str, separator: str) -> tuple[str, list[str]]:
    """Put ? for each bare NA, and return the text and the words replaced.

    R quotes every real word.
    """
    sample = re.sub(_QUOTED, '"', text[:SAMPLE_CHARACTERS].rpartition("\n")[0])
    bare = set(re.split(rf"[\n{re.escape(separator)}]", sample.partition("\n")[2]))
    words = {each for each in bare if re.search(r"[^\W\d]", each) and not is_number(each)}
    if '"' not in bare or words - {"TRUE", "FALSE", *BARE_GAPS}:
        return text, []
    start, end = _edges(separator)
    gap = re.compile(rf"{_QUOTED}|{start}({'|'.join(BARE_GAPS)}){end}")
    found = sorted(set(gap.findall(text)) - {""}) if any(m in text for m in BARE_GAPS) else []
    return gap.sub(lambda match: "?" if match[1] else match[0], text) if found else text, found


def _edges(separator: str) -> tuple[str, str]:
    """The patterns for where a value starts and ends."""
    other = rf"[^\n{re.escape(separator)}]"
    return f"(?<!{other})", f"(?!{other})"
