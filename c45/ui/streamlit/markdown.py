"""Streamlit reads nearly every label as Markdown, and ours are plain text."""

import re

_JOINER = "\u2060"  # A backslash alone would leave links and arrows active. This breaks them up.
_MARKUP = re.compile(r"[$&*<>@\[-`{-~]|(?<=[-<>~])[-=]|(?<=www)\.|:(?=\S)", re.IGNORECASE)
_HEADING_OR_LIST = re.compile(r"^(?=#|([-+]|\d+[.)])( |$))")


def literal(text: object) -> str:
    escaped = _MARKUP.sub(rf"{_JOINER}\\\g<0>", " ".join(str(text).split()))
    return _HEADING_OR_LIST.sub(_JOINER, escaped)
