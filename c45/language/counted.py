"""A number with its noun, to fill a slot. If a verb agrees with it, write a whole `Plural`."""

from c45.language.phrases import Plural


def rows(count: float) -> Plural:
    return Plural("{count} row", "{count} rows", count)


def training_rows(count: float) -> Plural:
    return Plural("{count} training row", "{count} training rows", count)


def validation_rows(count: float) -> Plural:
    return Plural("{count} validation row", "{count} validation rows", count)


def cases(count: float) -> Plural:
    return Plural("{count} case", "{count} cases", count)


def attributes(count: float) -> Plural:
    return Plural("{count} attribute", "{count} attributes", count)


def columns(count: float) -> Plural:
    return Plural("{count} column", "{count} columns", count)


def values(count: float) -> Plural:
    return Plural("{count} value", "{count} values", count)


def lines(count: float) -> Plural:
    return Plural("{count} line", "{count} lines", count)


def nodes(count: float) -> Plural:
    return Plural("{count} node", "{count} nodes", count)


def leaves(count: float) -> Plural:
    return Plural("{count} leaf", "{count} leaves", count)


def training_errors(count: float) -> Plural:
    return Plural("{count} training error", "{count} training errors", count)


def more(count: int) -> Plural:
    """The words "and so many more", for the end of a list that is cut short."""
    return Plural("{count} more", "{count} more", count)


def rules(count: float) -> Plural:
    return Plural("{count} rule", "{count} rules", count)


def variants(count: float) -> Plural:
    return Plural("{count} variant", "{count} variants", count)
