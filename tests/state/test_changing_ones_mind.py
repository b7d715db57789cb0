"""Settings and rows go with their cause, and the line under the toolbar names what is in force."""

import pytest

from c45.state import actions, table_actions
from c45.state.view import Validation
from c45.state.visit import is_worth_going_back_to
from c45.tables.catalogue import catalogue
from c45.tables.editing import edited
from c45.tables.source import Source
from c45.teach.algorithm import Algorithm, conventions
from c45.teach.lessons.syllabus import LESSONS
from tests.state.tab import Tab

BOOKS = [key for key, entry in catalogue().items() if entry.book]
KEPT = "Kept back for validation: 20 of 60 rows"


def test_rows_that_were_kept_for_a_method_go_with_it():
    tab = Tab("/prune?table=seedlings").set("pruning", "reduced_error")
    assert (tab.rows, tab.line) == (40, ["Prune by: Reduced error", KEPT])
    assert tab.page("compare").rows == 60
    assert tab.page("prune").do(actions.keep_rows_back, Validation(0.5, 2)).reloaded().rows == 30
    tab.set("pruning", "pessimistic")
    assert (tab.rows, tab.line, tab.view.validation) == (60, [], None)


def test_rows_that_the_visitor_kept_back_stay_until_one_click_removes_them():
    tab = Tab("/?table=seedlings").do(actions.keep_rows_back, Validation(0.33))
    tab = tab.set("pruning", "reduced_error").reloaded().set("pruning", "pessimistic")
    assert tab.line == [KEPT]
    assert tab.remove(KEPT).rows == 60


def test_removing_a_methods_rows_ends_the_method():
    tab = Tab("/?table=seedlings&pruning=early_stopping").remove(KEPT)
    assert (tab.rows, tab.line) == (60, [])


@pytest.mark.parametrize("button", ["use choice-0", "use choice"])
def test_zhous_tie_leaves_nothing_behind(button):
    tab = Tab().table("zhou-watermelon-2").press(button).table("seedlings")
    assert (tab.rows, tab.line) == (60, [])
    assert (tab.page("compare").rows, tab.line) == (60, [])


@pytest.mark.parametrize("leave", [lambda tab: tab.page("lessons"), lambda tab: tab.table("iris")])
def test_a_lessons_settings_and_rows_end_with_it(leave):
    tab = Tab("/lessons?preset=j48&link=2").press("overfitting")
    assert tab.line == ["Lesson 9's settings (Prune by: Reduced error)", KEPT]
    tab = leave(tab.reloaded()).table("seedlings").page("build")
    assert (tab.rows, tab.line, tab.view.main) == (60, [], Algorithm("j48"))


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)
def test_a_lesson_shows_the_same_whatever_came_before(lesson):
    used = Tab("/?table=tan-ab&max_depth=1&validation=0.5&left=cart&right.prune=false&link=2")
    used.page("lessons").press(lesson.key)
    assert used.screen() == Tab("/lessons").press(lesson.key).screen()
    assert (used.view.page, used.view.table) == (lesson.page, lesson.table)
    following = LESSONS[min(LESSONS.index(lesson) + 1, len(LESSONS) - 1)]
    assert used.do(actions.next_lesson).step == following.key


@pytest.mark.parametrize("book", BOOKS)
def test_a_books_settings_come_and_go_with_its_table(book):
    algorithm = conventions()[book]
    from_the_menu = Tab("/?table=iris&preset=j48&link=2").table(book)
    assert from_the_menu.view.main == algorithm
    assert "changed" not in from_the_menu.view.main.name
    assert from_the_menu.reloaded().table("weather").view.main == Algorithm("j48")
    by_link = Tab(f"/?table={book}")
    assert by_link.view.main == algorithm
    by_link.set("min_cases", 3).table("weather")
    assert by_link.view.main.preset == "c45"
    assert set(by_link.view.main.changes) <= {"min_cases"}


def test_a_change_of_ones_own_outlasts_a_book():
    tab = Tab("/?table=tan-ab").set("max_depth", 1)
    assert tab.line == ["Tan's conventions (Criterion: Fall in Gini impurity)", "Depth limit: 1"]
    assert tab.table("weather").view.main == Algorithm("c45", {"max_depth": 1})


def test_a_released_link_to_a_book_lets_go_of_its_settings():
    tab = Tab("/?table=lihang-loan&preset=cart&branches=one_against_rest&prune=false&link=2")
    assert tab.view.main.name == "CART (as in the book)"
    assert tab.table("weather").view.main == Algorithm("c45")


@pytest.mark.parametrize(
    "depart",
    [
        lambda tab: tab.set("criterion", "gain"),
        lambda tab: tab.do(actions.choose_preset, "main", "id3"),
        lambda tab: tab.remove("conventions"),
    ],
)
def test_reset_and_the_menu_bring_a_books_settings_back(depart):
    book = conventions()["tan-ab"]
    tab = depart(Tab("/?table=tan-ab")).reloaded()
    assert (tab.view.main.changes, tab.line) == ({}, [])
    assert tab.reloaded().do(actions.reset, "main").view.main == book
    assert tab.table("iris").table("tan-ab").view.main == book


@pytest.mark.parametrize("book", ["tan-ab", "zhou-watermelon-2"])
def test_an_edited_copy_keeps_its_books_settings_and_validation_rows(book):
    tab = Tab(f"/data?table={book}")
    table, held = tab.visit.reading.table, len(tab.visit.results.dataset.validation or ())
    tab.change(
        table_actions.replace_cells, edited(table, {0: {1: table.columns[1].cells[7]}}, [], ())
    )
    copy = tab.view.table
    assert tab.visit.is_own
    for each in (tab.reloaded(), tab.table("iris").table(copy)):
        assert each.view.main == conventions()[book]
        assert (each.rows, len(each.visit.results.dataset.validation or ())) == (10, held)


def test_a_choice_that_no_longer_applies_is_not_claimed():
    tab = Tab("/?table=height-hair-eyes").press("use 1-choice-0")
    assert tab.line == ["Chosen by hand: Height, after Blue"]
    tab.do(actions.choose_preset, "main", "id3")  # its root is Hair, so no node follows Blue
    assert (tab.line, tab.view.main.name) == ([], "ID3")
    assert "has no place in this tree" in tab.said
    assert Tab('/?table=weather&choices=[["Nothing"]]').line == []


def test_an_undone_choice_of_the_books_stays_undone():
    tab = Tab("/?table=zhou-watermelon-2").press("use choice")
    for each in (tab.page("prune").page("build"), tab.reloaded()):
        assert each.view.main.settings.choices == {}


def test_compare_shows_what_a_choice_changed_until_its_sides_are_set():
    tab = Tab().press("use choice-3").page("compare")
    assert [side.name for side in tab.script.sides] == ["C4.5", "C4.5 (changed)"]
    assert [side.name for side in tab.reloaded().remove("Wind").script.sides] == ["ID3", "C4.5"]
    tab.do(actions.choose_preset, "left", "cart").page("build").press("use choice")
    assert [side.name for side in tab.page("compare").script.sides] == ["CART", "C4.5 (changed)"]


def test_an_error_about_validation_rows_comes_at_once_and_loses_nothing():
    tab = Tab("/?table=weather").do(actions.keep_rows_back, Validation(0.99))
    assert "leaves no training rows" in tab.said
    assert (tab.rows, tab.line) == (14, [])
    tab.change(table_actions.validate_by, Source("v.csv", catalogue()["weather"].path.read_bytes()))
    with pytest.raises(ValueError, match=r"bad\.csv cannot give the validation rows"):
        tab.change(table_actions.validate_by, Source("bad.csv", b"A,B\nx,y\n"))
    assert tab.reloaded().line == ["Validation rows from v.csv"]
    assert "which a link cannot hold" in Tab(tab.address).said


def test_the_step_stays_wherever_it_still_exists():
    tab = Tab("/?table=weather&at=0-score-2")
    assert tab.set("prune", False).step == "0-score-2"
    assert tab.do(actions.choose_preset, "main", "j48").step == "0-score-2"
    assert tab.page("prune").set("confidence", 0.1).step == "closing"
    assert tab.reloaded().page("build").step == "0-score-2"
    assert tab.page("build").table("iris").step == "entropy"


def test_slow_cross_validation_is_asked_for_in_the_address():
    rows = "".join(f"{2 * size},{'ab'[size % 2]}\n" for size in range(160))
    tab = Tab("/prune").upload("chain.csv", f"Size,Class\n{rows}".encode())
    assert tab.script.trials is None
    assert "validate=1" in tab.press("measure").address
    assert "validate" not in tab.table("iris").address


def test_removing_a_books_conventions_keeps_its_choices():
    tab = Tab("/?table=zhou-watermelon-2").remove("Zhou's conventions")
    assert (tab.view.main.preset, tab.line) == ("c45", ["Chosen by hand: 脐部, at the root"])


def test_back_brings_a_setting_back_that_another_algorithm_dropped():
    tab = Tab()
    plain, limited = tab.view, tab.set("max_depth", 2).view
    assert not is_worth_going_back_to(plain, limited)
    assert is_worth_going_back_to(limited, tab.do(actions.choose_preset, "main", "id3").view)


def test_removing_conventions_brings_the_earlier_preset_back():
    tab = Tab("/?table=weather&preset=id3&link=2").table("han-allelectronics")
    assert tab.remove("conventions").table("weather").view.main.title == "ID3"
    tab = Tab("/lessons").do(actions.start_lesson, "average").remove("Lesson 7")
    assert [side.title for side in tab.view.sides] == ["ID3", "C4.5"]


def test_a_setting_with_no_effect_is_not_said_to_be_in_force():
    tab = Tab("/?table=weather&preset=cart&alpha=0.05&link=2")
    assert len(tab.line) == 1
    assert [words for words in tab.set("prune", False).line if "lpha" in words] == []
