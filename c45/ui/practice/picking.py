"""Picking a test: an attribute, and for a number any of its thresholds."""

from collections.abc import Sequence
from zlib import crc32

from c45.language import tr
from c45.language.current import in_digits, language
from c45.learner.data import spell
from c45.learner.growth.decision import Candidate
from c45.tables.guessing.numbers import typed_number
from c45.teach.context import NodeContext
from c45.teach.growth.groupings import groupings_shown
from c45.teach.growth.thresholds import cut_near, cuts_shown, threshold_of
from c45.ui.forms import name_menu
from c45.ui.session import setting_option, ui, visit


def pick_test(here: NodeContext, options: Sequence[Candidate], *, best_first: bool) -> Candidate:
    """Let the student pick a test.

    Unless `best_first`, a number starts at its lowest cut, which gives nothing away.
    """
    by_attribute = {each.attribute: each for each in options}
    names = {each: here.dataset.attributes[each].name for each in by_attribute}
    asked = visit().view.practice.attribute
    attribute = asked if asked in names else options[0].attribute
    ui.menu(tr("Attribute"), "attribute", names, attribute, setting_option("attribute"), width=240)
    candidate = by_attribute[attribute]
    if candidate.test.is_grouped and not candidate.test.is_merged:
        return _pick_grouping(here, candidate.attribute, best_first)
    return _pick_threshold(here, candidate.attribute, best_first) if candidate.gap else candidate


def _pick_threshold(here: NodeContext, attribute: int, best_first: bool) -> Candidate:
    search = here.thresholds(attribute)
    attempt = visit().attempt
    picked = attempt.thresholds
    place = f"{here.tree.path(here.index)} {attribute} {best_first}"
    cut = search.best_cut if best_first else int(search.cuts[0])
    cut = cut_near(search, picked[place]) if place in picked else cut
    labels = {
        c: f"≤ {in_digits(spell(threshold_of(search, c)))}"
        for c in sorted({*cuts_shown(search), cut})
    }

    def change(text: str) -> None:
        number = typed_number(text.strip("≤<= "), language().decimal_mark)
        if number is not None:
            attempt.pick_threshold(place, number)

    titles = {label: label for label in labels.values()}
    ui.menu(tr("Threshold"), "cut", titles, labels[cut], change, accept_new_options=True, width=140)
    return search.candidate(cut)


def _pick_grouping(here: NodeContext, attribute: int, best_first: bool) -> Candidate:
    options = {here.name(each): each for each in groupings_shown(here.groupings(attribute))}
    labels = list(options) if best_first else sorted(options)
    if len(labels) == 1:
        return options[labels[0]]
    key = f"grouping-{crc32(repr(labels).encode())}"
    return options[name_menu(tr("Against the rest"), key, labels, width=260)]
