"""Our own tables in the reader's language. A user's table is never translated."""

import csv
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from c45.language.current import cached_by_language, language
from c45.learner.growth.by_hand import Choices
from c45.tables.catalogue import Entry, catalogue
from c45.tables.source import Overrides, TextTable

CONTEXT = "table"


def table_word(english: str) -> str:
    return language().translations.pgettext(CONTEXT, english)


def english_words(entry: Entry) -> list[str]:
    """The headings and the values that are words."""
    if not entry.is_translated:
        return []
    cells = (cell for row in csv.reader(entry.path.read_text("utf-8").splitlines()) for cell in row)
    return [cell for cell in dict.fromkeys(cells) if cell.isalpha() and len(cell) > 1]


@cached_by_language
def words_of(key: str) -> dict[str, str]:
    """The translation of each English word in one of our tables. Any other table has none."""
    english = english_words(catalogue()[key]) if key in catalogue() else []
    return {word: table_word(word) for word in english if table_word(word) != word}


def inverse(words: Mapping[str, str]) -> dict[str, str]:
    return {word: english for english, word in words.items()}


def translated(table: TextTable, words: Mapping[str, str]) -> TextTable:
    columns = [replace(c.with_values(words), name=words.get(c.name, c.name)) for c in table.columns]
    costs = {words.get(name, name): cost for name, cost in table.costs.items()}
    return replace(table, columns=columns, costs=costs)


def translated_overrides(overrides: Overrides, words: Mapping[str, str]) -> Overrides:
    """Translate the overrides' column names, so that the English ones work in every language."""
    return overrides.renamed(lambda name: words.get(name, name))


def translated_text(text: str, words: Mapping[str, str]) -> str:
    """A name, or a choice such as "Sky = sun | fog", "Humidity <= 80" or "-> Yes"."""
    parts = re.split(r"( ?(?:<=|≤|=|->|\||/) ?)", text)
    return "".join(words.get(part, part) for part in parts)


def translated_settings(changes: Mapping[str, Any], words: Mapping[str, str]) -> dict[str, Any]:
    found = dict(changes)
    if "costs" in found:
        found["costs"] = {words.get(name, name): cost for name, cost in found["costs"].items()}
    if "choices" in found:
        found["choices"] = translated_choices(found["choices"], words)
    return found


def translated_case(case: Mapping[str, str], words: Mapping[str, str]) -> dict[str, str]:
    return {words.get(name, name): words.get(value, value) for name, value in case.items()}


def translated_choices(choices: Choices, words: Mapping[str, str]) -> Choices:
    return {
        tuple(words.get(each, each) for each in answers): test and translated_text(test, words)
        for answers, test in choices.items()
    }
