"""The languages: one gettext catalogue each, in `c45/locale/`.

A catalogue is compiled when it is first used, so no installation needs a step to build it.
"""

import io
import pickle
import re
from collections.abc import Callable
from functools import cache, partial
from gettext import GNUTranslations
from pathlib import Path
from string import Formatter
from typing import Any, NamedTuple, TypeVar

from c45.language import current
from c45.language.current import Language, language, locale_of, writing_in

FOLDER = Path(__file__).parent.parent / "locale"
PREPARED = "languages.pickle"  # `own.html` has no Babel, so it gets every catalogue compiled

T = TypeVar("T")


class Compiled(NamedTuple):
    code: str
    name: str  # in the language itself
    messages: bytes  # a .mo file
    in_javascript: dict[str, list[str]]
    decimal_mark: str
    thousands_mark: str
    region: str

    def language(self) -> Language:
        translations = GNUTranslations(io.BytesIO(self.messages))
        marks = self.decimal_mark, self.thousands_mark
        return Language(self.code, translations, self.in_javascript, *marks, self.region)


@cache
def _prepared() -> dict[str, Compiled]:
    """The compiled catalogues by locale. Only the browser has any."""
    path = FOLDER / PREPARED
    found = pickle.loads(path.read_bytes()) if path.exists() else {}
    return {locale: Compiled(*fields) for locale, fields in found.items()}


def prepared_file() -> bytes:
    """Compile every language for every region. Regions with the same marks share their messages."""
    from babel.localedata import locale_identifiers  # noqa: PLC0415

    found = {}
    for locale in sorted(locale_identifiers()):
        code, region = code_and_region(locale)
        if code in codes()[1:] and locale == locale_of(code, region):
            found[locale] = tuple(compiled(code, region))
    return pickle.dumps(found, protocol=4)


@cache
def codes() -> tuple[str, ...]:
    prepared = {each.code for each in _prepared().values()}
    return ("en", *sorted(prepared or (path.stem for path in FOLDER.glob("*.po"))))


def language_named(locale: str) -> Language:
    """The language of a code such as es or es_MX. English, if there is no such catalogue."""
    code, region = code_and_region(locale)
    return _loaded(code, region) if code in codes()[1:] else current.ENGLISH


def best_match(wanted: str, code: str = "") -> Language:
    """The first language that we have, of a browser's list such as "pt-BR,es-MX;q=0.8".

    If its `code` is already chosen, the list only gives the region.
    """
    for each in wanted.split(","):
        locale = each.partition(";")[0].strip()
        its_code, _ = code_and_region(locale)
        if its_code and code in ("", its_code):
            return language_named(locale)
    return language_named(code)


def code_and_region(locale: str) -> tuple[str, str]:
    """Split a locale into its code and its region.

    Each is empty unless we have a catalogue for the code, and Babel has data for the region.
    """
    ours = {code.lower(): code for code in codes()}
    locale = locale.lower().replace("-", "_")
    language, _, region = locale.partition("_")
    code = ours.get(locale) or ours.get(language, "")
    if code != language or code == "en" or not region:
        return code, ""
    region = region.upper()
    return code, region if region.isalnum() and _has_data(locale_of(code, region)) else ""


def _has_data(locale: str) -> bool:
    if _prepared():
        return locale in _prepared()
    from babel.localedata import exists  # noqa: PLC0415 (English has no need of Babel)

    return exists(locale)


@cache
def native_name(code: str) -> str:
    """A language's name in that language, such as Español."""
    if _prepared():
        return _prepared()[code].name if code in _prepared() else "English"
    from babel import Locale  # noqa: PLC0415 (English has no need of Babel)

    name = Locale.parse(code).get_display_name() or code
    return name[:1].upper() + name[1:]


@cache
def _loaded(code: str, region: str) -> Language:
    return (_prepared().get(locale_of(code, region)) or compiled(code, region)).language()


def compiled(code: str, region: str = "") -> Compiled:
    from babel.numbers import get_decimal_symbol, get_group_symbol  # noqa: PLC0415

    locale = locale_of(code, region)
    marks = get_decimal_symbol(locale), get_group_symbol(locale)
    return Compiled(code, native_name(code), *_messages(code, marks[0]), *marks, region)


@cache
def _messages(code: str, decimal_mark: str) -> tuple[bytes, dict[str, list[str]]]:
    """A catalogue as a .mo file, and those of its messages that JavaScript writes."""
    from babel.messages.mofile import write_mo  # noqa: PLC0415
    from babel.messages.pofile import read_po  # noqa: PLC0415

    with (FOLDER / f"{code}.po").open("rb") as file:
        catalog = read_po(file, locale=code)
    in_javascript = {}
    for message in [each for each in catalog if each.id]:
        english = forms_of(message.id)
        forms = [_with_mark(form, english[0], decimal_mark) for form in forms_of(message.string)]
        message.string = tuple(forms) if message.pluralizable else forms[0]
        slots = slots_in(english) | ({"count"} if len(english) > 1 else set())
        if message.fuzzy or not all(forms) or not slots_in(forms) <= slots:
            catalog.delete(message.id, message.context)  # so that English stands in for it
        elif any(path.endswith(".js") for path, _ in message.locations):
            in_javascript[english[0]] = forms
    write_mo(messages := io.BytesIO(), catalog)
    return messages.getvalue(), in_javascript


def _with_mark(translation: str, english: str, decimal_mark: str) -> str:
    """Give the figures that are written out in a translation the region's decimal mark."""
    if re.search(r"\d,\d", english):  # it is about the comma itself
        return translation
    return re.sub(r"(?<=\d),(?=\d)", decimal_mark, translation)


def forms_of(text: Any) -> list[str]:
    """A message's forms as a list. Babel gives a plural's as a tuple, and any other as one text."""
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def slots_in(forms: list[str]) -> set[str]:
    try:
        return {
            slot for form in forms for _, slot, _, _ in Formatter().parse(form) if slot is not None
        }
    except ValueError:  # a brace is not closed
        return {"{"}


def in_this_language(work: Callable[..., T]) -> Callable[..., T]:
    """Work that keeps its language, though another thread or process does it."""
    return partial(_speaking, language().locale, work)


def _speaking(locale: str, work: Callable[..., T], *arguments: Any) -> T:
    with writing_in(language_named(locale)):
        return work(*arguments)
