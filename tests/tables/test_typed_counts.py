"""Counts as exercises print them. A slash with spaces around it ends a line."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from c45 import C45Error
from c45.tables.typed.cross_tables import Corrections, cross_tables
from c45.teach.typed_counts import as_understood, scores
from tests.helpers import learned, words_of

TAN = (
    "X Y Z C1 C2 / 0 0 0 5 40 / 0 0 1 0 15 / 0 1 0 10 5 / 0 1 1 45 0 / "
    "1 0 0 10 5 / 1 0 1 25 0 / 1 1 0 5 20 / 1 1 1 0 15"
)
OUTLOOK = "Sunny 2 3 5 / Overcast 4 0 4 / Rain 3 2 5"


def typed(text, **corrections):
    return cross_tables(text.replace(" / ", "\n"), Corrections(**corrections))


def said(text, **corrections):
    return words_of(scores([each.read().dataset for each in typed(text, **corrections)]))


def branches(table):
    return [list(node.counts) for node in learned(table.read().dataset, "id3").tree.nodes[1:]]


@pytest.mark.parametrize(
    ("text", "header", "values", "classes"),
    [
        ("[5, 2] and [3, 3]", "A", "a|b", "+|-"),
        ("[5+, 2-], [3+, 3-]", "A", "a|b", "+|-"),
        ("[8+,5−] splits into [5+,2−] and [3+,3−]", "A", "a|b", "+|-"),
        ("S = [8, 5] / Weak = [5, 2] / Strong = [3, 3]", "A", "Weak|Strong", "+|-"),
        ("S = [8, 5] / Wind: Weak [5, 2], Strong [3, 3]", "Wind", "Weak|Strong", "+|-"),
        ("Weak: 5 yes, 2 no / Strong: 3 no, 3 yes", "A", "Weak|Strong", "yes|no"),
        ("Wind=Weak: 5 yes, 2 no / Wind=Strong: 3 yes, 3 no", "Wind", "Weak|Strong", "yes|no"),
        ("Weak: 5, 2 / Strong: 3, 3", "A", "Weak|Strong", "+|-"),
        ("Wind: [5, 2] [3, 3]", "Wind", "a|b", "+|-"),
        ("Wind: Weak [5 yes, 2 no], Strong [3 yes, 3 no]", "Wind", "Weak|Strong", "yes|no"),
        ("Weak [yes: 5, no: 2], Strong [no: 3, yes: 3]", "A", "Weak|Strong", "yes|no"),
        ("Weak [C1=5, C2=2], Strong [3 C1, 3 C2]", "A", "Weak|Strong", "C1|C2"),
        ("Weak: (5, 2) / Strong: (3, 3)", "A", "Weak|Strong", "+|-"),
        ("N1: C0: 5, C1: 2 / N2: C0: 3, C1: 3", "A", "N1|N2", "C0|C1"),
        ("age p n I(p,n) / <=30 5 2 0.863 / >30 3 3 1", "age", "<=30|>30", "p|n"),
        ("<=30 [5, 2], >30 [3, 3]", "A", "<=30|>30", "+|-"),
        ("[0,30]: [5, 2] / (30,99]: [3, 3]", "A", "[0,30]|(30,99]", "+|-"),
        ("风：弱［5，2］，强［3，3］", "风", "弱|强", "+|-"),
        ("Wind,Yes,No / Weak,5,2 / Strong,3,3", "Wind", "Weak|Strong", "Yes|No"),
        ("|Wind|Y|N| / |---|---|---| / |a b|5|2| / |c|3|3|", "Wind", "a b|c", "Y|N"),
        ("Yes No / 0 5 2 / 1 3 3", "A", "0|1", "Yes|No"),
        ("Wind 0 1 / Weak 5 2 / Strong 3 3", "Wind", "Weak|Strong", "0|1"),
        ("Age Yes No / [0,30] 5 2 / (30,40] 3 3", "Age", "[0,30]|(30,40]", "Yes|No"),
        ("Wind Yes No / Very weak 5 2 / Strong 3 3", "Wind", "Very weak|Strong", "Yes|No"),
        ("Wind speed Yes No / over 30 5 2 / calm 3 3", "Wind speed", "over 30|calm", "Yes|No"),
        ("Wind Class 1 Class 2 / a 5 2 / b 3 3", "Wind", "a|b", "Class 1|Class 2"),
        ("\tY\tN\tTotal / t\t5\t2\t7 / f\t3\t3\t6 / Total\t8\t5\t13", "A", "t|f", "Y|N"),
        ("Wind,Y,N,both / t,5,2,7 / f,3,3,6 / all,8,5,", "Wind", "t|f", "Y|N"),
        ("Y N Total / t 5 2 7 / f 3 3 6 / Total 8 5", "A", "t|f", "Y|N"),
    ],
)
def test_counts_can_be_typed(text, header, values, classes):
    (table,) = typed(text)
    dataset = table.read().dataset
    (attribute,) = dataset.attributes
    found = (attribute.name, "|".join(attribute.categories), "|".join(dataset.classes))
    assert found == (header, values, classes)
    assert branches(table) == [[5, 2], [3, 3]]
    assert not dataset.notices


@pytest.mark.parametrize(
    "text",
    [
        f"Outlook Yes No Σ / {OUTLOOK} / Σ 9 5 14",
        f"Outlook Yes No Row total / {OUTLOOK} / Column total 9 5 14",
        f"Outlook Yes No / {OUTLOOK} / 9 5 14",
    ],
)
def test_sums_are_margins_whatever_they_are_called(text):
    (table,) = typed(text)
    assert (table.table.names, len(table.sums)) == (["Outlook", "Yes", "No"], 2)
    assert branches(table) == [[2, 3], [4, 0], [3, 2]]
    assert "Total 9 5 14" in words_of(as_understood(table))


def test_a_branch_that_only_happens_to_be_a_sum_can_be_kept():
    text = "A Y N / a 1 2 / b 2 1 / c 3 3"
    assert branches(*typed(text)) == [[1, 2], [2, 1]]
    assert branches(*typed(text, keeps_sums=True)) == [[1, 2], [2, 1], [3, 3]]


def test_columns_of_digits_that_tell_the_rows_apart_are_attributes():
    (table,) = typed(TAN)
    assert (table.classes, table.read().dataset.weight) == (("C1", "C2"), 200)
    assert "Z 0.119 0.119 Y 0.029 0.029 X 0.000 0.000" in said(TAN)
    assert typed(TAN, classes=["Z", "C1", "C2"])[0].classes == ("Z", "C1", "C2")


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("S: [9+,5-] / Weak: [6+,2-] / Strong: [3+,4-]", "S is nearly the sum"),
        ("Sunny Overcast Rain / Yes 2 4 3 / No 3 0 2", "The rows look like classes"),
    ],
)
def test_a_doubtful_reading_is_pointed_out(text, doubt):
    assert doubt in words_of(as_understood(*typed(text)))


def test_rows_and_columns_can_be_swapped():
    (table,) = typed("Family Sports Luxury / C0 1 8 1 / C1 3 0 7", is_swapped=True)
    assert (table.classes, branches(table)) == (("C0", "C1"), [[1, 3], [8, 0], [1, 7]])


@pytest.mark.parametrize(
    "text",
    [
        "[90, 10]",
        "90 yes, 10 no",
        "Yes No / 90 10",
        "yes: 90, no: 10",
        "100 rows, 90 yes and 10 no",
    ],
)
def test_one_node_alone_has_its_entropy(text):
    assert said(text).endswith("0.469")


@pytest.mark.parametrize(
    "text",
    [
        "Wind: Weak [6, 2], Strong [3, 3] / Sky: sun [2, 3], grey [4, 0], rain [3, 2]",
        "Wind: [6, 2] [3, 3] / Sky: [2, 3] [4, 0] [3, 2]",
        "Wind Y N / Weak 6 2 / Strong 3 3 /  / Sky Y N / sun 2 3 / grey 4 0 / rain 3 2",
        "Sky Y N Wind Y N / sun 2 3 Weak 6 2 / grey 4 0 Strong 3 3 / rain 3 2",
        "Wind,Y,N,,Sky,Y,N / Weak,6,2,,sun,2,3 / Strong,3,3,,grey,4,0 / ,,,,rain,3,2",
        "Attribute,Value,Y,N / Wind,w,6,2 / ,s,3,3 / Sky,s,2,3 / ,g,4,0 / ,r,3,2",
    ],
)
def test_several_attributes_are_ranked_at_the_root(text):
    assert "Sky 0.247 0.156 Wind 0.048 0.049 Separate counts" in said(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[5]", "a count for each class"),
        ("some words", "a count for each class"),
        ("[5, 2] [3]", "one count for each class"),
        ("A: [5, 2] [3, 3] / B: [4, 4] [4, 2]", "A and B have different totals"),
        ("Sky,Play / sun,yes / fog,no", "a count for each class"),
        ("A Y N Total / a 5 2 7 / b 3 3 7", "Total is not the sum"),
        ("[0, 0]", "more than 0"),
        ("Sunny 2/5 / Rain 3/5", "a count for each class"),
        ("[1, 1] " * 9000, "too long"),
    ],
    ids=lambda text: text[:40],
)
def test_counts_that_are_unclear_are_refused(text, cause):
    with pytest.raises(C45Error, match=cause):
        said(text)


@given(st.text("ab 019,:=[]()\n\t|;.+-Σ", max_size=40), st.booleans())
def test_any_text_is_read_or_refused(text, is_swapped):
    try:
        tables = cross_tables(text, Corrections(is_swapped=is_swapped))
        words = words_of(scores([each.read().dataset for each in tables]))
    except C45Error:
        return
    assert "nan" not in words
    assert all("Total" in words_of(as_understood(each)) for each in tables)
