"""Names for sets of a node's rows. Whatever carries the same key is lit together."""

UNKNOWN_ROWS = "u"


def of_row(row: int) -> str:
    return f"r{row}"


def of_class(label: int, within: str = "") -> str:
    return f"{within}c{label}"


def of_branch(branch: int) -> str:
    return f"b{branch}" if branch >= 0 else UNKNOWN_ROWS


def of_attribute(attribute: int) -> str:
    return f"a{attribute}"
