"""Every catalogue is whole, and one that is not does no harm."""

import csv
import re
from functools import cache
from itertools import chain

import pytest
from babel.messages.pofile import read_po

from c45.classroom.homework.sampling import CLASSES, NUMERIC_NAME, TARGET, VOCABULARY
from c45.language import Plural, catalogues, tr
from c45.language.catalogues import (
    FOLDER,
    best_match,
    codes,
    compiled,
    forms_of,
    in_this_language,
    language_named,
    slots_in,
)
from c45.language.current import in_digits, language, writing_in
from c45.tables.catalogue import catalogue
from c45.tables.translating import CONTEXT
from scripts import messages
from tests.language.pseudo import extracted

OURS = ["es", "id", "zh"]
SURELY_ENGLISH = re.compile(r"\b(the|and|of|with|that|this|is|are|which|from|each|rows?)\b", re.I)


@cache
def catalog(code):
    with (FOLDER / f"{code}.po").open("rb") as file:
        return read_po(file)


def entries(code):
    return [each for each in catalog(code) if each.id]


@pytest.mark.parametrize("code", OURS)
def test_it_has_todays_messages(code):
    def keys(found):
        return {(each.context, *forms_of(each.id)) for each in found if each.id}

    assert keys(catalog(code)) == keys(extracted()), "Run: python -m scripts.messages"
    assert [each.id for each in entries(code) if each.fuzzy or not all(forms_of(each.string))] == []


@pytest.mark.parametrize("code", OURS)
def test_it_keeps_slots_and_plural_forms(code):
    for message in entries(code):
        english, forms = map(forms_of, (message.id, message.string))
        assert len(forms) == (catalog(code).num_plurals if message.pluralizable else 1)
        assert slots_in(forms[-1:]) == slots_in(english[-1:]), message.id
        for form in forms:
            assert slots_in(english[:1]) - {"count"} <= slots_in([form]) <= slots_in(english)


@pytest.mark.parametrize("code", OURS)
def test_no_sentence_is_left_in_english(code):
    # A credit keeps the title of its book.
    ours = (each for each in entries(code) if "the credit of" not in " ".join(each.auto_comments))
    forms = (form for each in ours for form in forms_of(each.string))
    words = (re.sub(r"\{\w+\}|--[\w-]+|\S+\.\w+|`.*?`", "", form) for form in forms)
    assert [each for each in words if SURELY_ENGLISH.search(each)] == []


@pytest.mark.parametrize("code", OURS)
def test_a_tables_words_stay_apart(code):
    groups = [[*VOCABULARY, NUMERIC_NAME, TARGET], *VOCABULARY.values(), CLASSES]
    for entry in (each for each in catalogue().values() if each.is_translated):
        header, *rows = csv.reader(entry.path.read_text("utf-8").splitlines())
        groups.append([*header, *chain(*rows)])  # a link turns each back into English
    words = {each.id: each.string for each in entries(code) if each.context == CONTEXT}
    for group in groups:
        assert len({words.get(each, each) for each in group}) == len(set(group)), group
    assert not re.search("[/=|,]", "".join(words.values()))


def test_a_teacher_adds_one_file(tmp_path, monkeypatch):
    for module in (catalogues, messages):
        monkeypatch.setattr(module, "FOLDER", tmp_path)
    messages.update("fr", extracted())
    text = (tmp_path / "fr.po").read_text("utf-8")
    for english, french in {"Next": "Suivant", "Source:": "{wrong}", "Pause": "{open"}.items():
        assert f'msgid "{english}"\nmsgstr ""' in text
        text = text.replace(
            f'msgid "{english}"\nmsgstr ""', f'msgid "{english}"\nmsgstr "{french}"'
        )
    (tmp_path / "fr.po").write_text(text, "utf-8")

    assert codes.__wrapped__() == ("en", "fr")
    with writing_in(compiled("fr").language()):
        assert list(map(tr, ["Next", "Back", "Source:", "Pause"])) == [
            "Suivant",
            "Back",
            "Source:",
            "Pause",
        ]
        assert tr(Plural("{count} row", "{count} rows", 2.5)) == "2,5 rows"


@pytest.mark.parametrize(
    ("wanted", "chosen", "code", "figure"),
    [
        ("es-MX,es;q=0.9", "", "es", "1,234.5"),
        ("es-419", "", "es", "1,234.5"),
        ("es-AR", "", "es", "1.234,5"),
        ("es-XX", "", "es", "1.234,5"),
        ("en-US,es-MX;q=0.5", "es", "es", "1,234.5"),
        ("en-US", "es", "es", "1.234,5"),
        ("fr,id;q=0.8", "", "id", "1.234,5"),
        ("zh-CN", "", "zh", "1,234.5"),
        ("en-GB,es", "", "en", "1,234.5"),
        ("", "", "en", "1,234.5"),
    ],
)
def test_the_browsers_wish(wanted, chosen, code, figure):
    with writing_in(best_match(wanted, chosen)):
        assert (language().code, in_this_language(in_digits)("1,234.5")) == (code, figure)


def test_figures_inside_a_translation_follow_the_region_too():
    for locale, figure in (("es", "0,246"), ("es-MX", "0.246")):
        with writing_in(language_named(locale)):
            assert figure in tr(catalogue()["play-tennis"].notes)
            assert tr("Comma: 2,5") == "Coma: 2,5"
