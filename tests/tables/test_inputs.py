"""Files as people save them. `cases.json` gives the right reading of each."""

import json

import pytest

from c45 import C45Error
from c45.cli.commands import summary
from c45.tables.reader import read, read_named
from c45.tables.saving.export import csv_file
from c45.tables.source import Overrides, Source
from tests.helpers import DATA

INPUTS = DATA / "inputs"
CASES = json.loads((INPUTS / "cases.json").read_text(encoding="utf-8"))
for folder in ("more", "third", "fourth"):
    further = json.loads((INPUTS / folder / "cases.json").read_text(encoding="utf-8"))
    CASES += [case | {"file": f"{folder}/{case['file']}"} for case in further]
OFFERED = "fourth/candles.data"  # it declares its identifier, so leaving that out is only offered
READABLE = [
    pytest.param(c, id=c["file"]) for c in CASES if "rows" in c["expect"] and c["file"] != OFFERED
]
NOTICES = {
    "none_is_a_value.csv": ['"ID" only labels'],
    "semicolon_decimal_comma.csv": ["IPK and Kehadiran were read as decimal", '"No" only labels'],
    "chinese_gbk.csv": ["GBK", '"编号" only labels'],
    "portuguese_cp1252.csv": ["Windows-1252"],
    "polish_cp1250.csv": ["Windows-1250"],
    "no_header.data": ["No header"],
    "space_separated.txt": ['"Day" only labels'],
    "notes_beside_table.csv": ["beside the table"],
    "title_rows.csv": ["title lines"],
    "spacing_and_case.csv": ["Income and Approve that differ only in letter case"],
    "missing_marks.csv": ["6 cells are missing"],
    "unnamed_index_and_ranges.csv": ["only labels"],
    "repeats_and_contradictions.csv": ["no tree can fit"],
    "merged_title_three_sheets.xlsx": ["Data Latih", "title lines", '"NO" only labels'],
    "workbook_named_csv.csv": ["really a workbook"],
    "more/orange_three_rows.tab": ["Orange's types and roles"],
    "more/codes_above_names.csv": ["Line 1 was skipped", "line 2 is the header"],
    "more/r_export_na.csv": ["NA without quotation marks", "1 row has no class"],
    "more/remarks_last.csv": ["only one value: Remarks"],
    "more/korean_cp949.csv": ["CP949"],
    "more/greek_cp1253.csv": ["Windows-1253"],
    "more/count_line_first.dat": ["Line 1 was skipped", "No header"],
    "more/names_with_one_repeat.csv": ['"name" only labels'],
    "more/some_rows_end_in_stop.csv": ["full stop"],
    "more/percent_column.csv": ["The % in Attendance"],
    "more/total_row.csv": ["Line 14, Total, was left out"],
    "third/gym_surnames.csv": ['"Surname" only labels'],
    "third/roofs_rows_copied.csv": ['"No." only labels'],
    "third/logs_from_81.csv": ["No header", '"Column 1" only labels'],
    "third/ovens_id_with_point.csv": ['"ID" only labels'],
    "third/choir_two_tables.xlsx": ["A second table stands to the right"],
    "third/fog_header_again.csv": ["The header is repeated"],
    "third/sailing_working_beside.xlsx": ["The header is repeated", "beside the table"],
    "third/banks_two_sections.csv": [
        "title lines",
        "section's title",
        "header is repeated",
        "as one table",
    ],
    "third/finish_hash_line.arff": ["above the first @ line"],
    "third/dough_short_rows.tab": ["1 row has no class"],
    "third/pumps_units_row.xlsx": ["Line 1 was skipped", "Line 3 was skipped"],
    "third/laundry_one_cell.xlsx": ["Each row was in one cell"],
    "fourth/bulbs_working_below.xlsx": ["notes from line"],
    "fourth/jumpers_note_below.csv": ["notes from line 15 down"],
    "fourth/bricks_bracket.txt": ["Line 1 was skipped", "notes from line 18 down"],
    "fourth/laps_comment.csv": ["1 comment among the rows was skipped, on line 8"],
}


def column_name(name):
    return f"Column {name or 1}" if isinstance(name, int) or not name else name


@pytest.mark.parametrize("case", READABLE)
def test_the_right_reading(case):
    found = summary(read_named(INPUTS / case["file"], Overrides(target=case["target"])))
    expected = dict(case["expect"])
    expected["identifiers"] = (
        [column_name(expected.pop("identifier"))] if "identifier" in expected else []
    )
    for kind in ("numeric", "categorical"):
        expected[kind] = list(map(column_name, expected[kind]))
    expected["target"] = expected["target"] or found["target"]
    notices = " ".join(found.pop("notices"))
    assert found == expected
    assert all(part in notices for part in NOTICES[case["file"]]) if "notice" in case else True


@pytest.mark.parametrize(
    ("file", "target", "cause"),
    [
        ("header_only.csv", None, "a header but no data rows"),
        ("one_row_too_long.csv", None, "Line 6 has 5 values but the header has 4"),
        ("measured_target.csv", "Rent", "Rent is a continuous number"),
    ],
)
def test_refusals(file, target, cause):
    with pytest.raises(C45Error, match=cause):
        read_named(INPUTS / file, Overrides(target=target))


@pytest.mark.parametrize("case", READABLE)
def test_the_download_reads_back(case):
    first = read_named(INPUTS / case["file"], Overrides(target=case["target"]))
    declared = tuple(c.name for c in first.table.columns if isinstance(c.declared, tuple))
    remarks = tuple({"Remarks"} & set(first.table.names))  # the class moves past it
    again = read(
        Source("table.csv", csv_file(first)), Overrides(categorical=declared, ignore=remarks)
    )
    assert summary(again) | {"notices": []} == summary(first) | {"notices": []}
    assert again.dataset.cells.numbers.tobytes() == first.dataset.cells.numbers.tobytes()
