"""Another language changes the words and the decimal mark, and nothing else."""

import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from c45 import C45Error, load
from c45.classroom.homework.further import QUESTION_KINDS
from c45.cli.group import run
from c45.document.formula import Formula
from c45.document.printers.text import plain
from c45.document.text import in_turn, say
from c45.language import listed, tr
from c45.language.catalogues import language_named
from c45.language.current import ENGLISH, writing_in
from c45.learner.learn import learn
from c45.learner.settings import Settings
from c45.state import actions, table_actions
from c45.state.visit import Visit
from c45.tables.catalogue import catalogue
from c45.tables.predictions import predict, read_cases
from c45.tables.saving.export import lost_in_csv
from c45.tables.source import Overrides, Source
from c45.tables.typed.brackets import laid_out
from c45.teach.context import NodeContext
from c45.teach.lessons.syllabus import LESSONS
from c45.teach.practice.marking import Grade, read_answer
from c45.teach.practice.questions import questions
from c45.teach.solution.plan import Extent
from c45.teach.steps import Address
from c45.worker import Job
from tests.classroom.test_marking import homework, marked, right_answers
from tests.helpers import learned, solution, words_of
from tests.language.test_catalogues import OURS
from tests.language.test_nothing_escapes import ADDRESSES, texts_in
from tests.state.tab import Tab
from tests.test_worker import ended
from tests.ui.driving import StreamlitApp

TRANSLATED = [key for key, entry in catalogue().items() if entry.is_translated]


def speaking(code):
    return writing_in(language_named(code))


def said_by(address):
    tab = Tab(address)
    frames = [tab.script.frame(number) for number in range(len(tab.script.steps))]
    return " ".join(texts_in([frames, tab.line]))


def figures(text, mark):
    text = re.sub(r"C4\.5|\b0\.\d+\.\d+", "", text)
    return Counter(each.replace(mark, ".") for each in re.findall(rf"\d+[{mark}]\d+", text))


@pytest.mark.parametrize("code", OURS)
@pytest.mark.parametrize("address", [*ADDRESSES[::2], "/lessons?table=weather"])
def test_the_figures_are_the_same_and_have_the_languages_mark(address, code):
    english = figures(said_by(f"{address}&link=2&lang=en"), ".")
    text = said_by(f"{address}&link=2&lang={code}")
    mark = language_named(code).decimal_mark
    assert figures(text, mark).keys() == english.keys()
    assert mark == "." or re.findall(r"\b0\.\d+", text) == []


@pytest.mark.parametrize("code", OURS)
def test_a_solution_has_the_same_formulas(code):
    def values():
        blocks = list(solution(learned("weather-missing"), Extent()))
        return [each.value for each in blocks if isinstance(each, Formula)], words_of(blocks)

    english, _ = values()
    with speaking(code):
        found, text = values()
    assert found == english
    assert "Outlook" not in text


def test_a_list_of_figures_leaves_no_doubt():
    with speaking("es"):
        assert plain(listed([0.5, 0.25, 1.5])) == "0,500; 0,250 y 1,500"
        assert str(listed([1, 2, 8])) == "1, 2 y 8"
        assert str(listed(["≤ 2,5", "> 2,5", "?"])) == "≤ 2,5; > 2,5 y ?"


def test_chinese_has_spaces_only_beside_latin_words():
    with speaking("zh"):
        assert str(listed(["天气", "风 力"])) == "天气和风 力"
        assert str(listed(["Wind", "IG"])) == "Wind 和 IG"
        assert plain(in_turn("是。", say("{clause}.", clause=0.5))) == "是。0.500。"


def test_typed_counts_may_be_joined_in_the_language():
    with speaking("es"):
        assert laid_out("[5, 2] y [3, 3]") == laid_out("[5, 2] [3, 3]")


@pytest.mark.parametrize("code", OURS)
def test_our_tables_give_the_same_trees(code):
    assert {"play-tennis", "weather", "height-hair-eyes"} <= set(TRANSLATED)
    for key in TRANSLATED:
        english = learned(key)
        with speaking(code):
            translated = learned(key)
        assert translated.tree.nodes == english.tree.nodes
        assert translated.dataset.fingerprint == english.dataset.fingerprint
        assert translated.dataset.headings != english.dataset.headings


def test_a_users_table_is_never_translated():
    tab = Tab("/?lang=zh").upload("weather.csv", catalogue()["weather"].path.read_bytes())
    assert tab.visit.results.dataset.attributes[0].categories == ("Sunny", "Overcast", "Rain")


def test_a_translated_table_can_be_saved_and_corrected():
    tab = Tab("/data?table=weather&lang=es&link=2")
    headings = tab.visit.reading.dataset.headings
    assert lost_in_csv(tab.visit.reading) == []
    tab.change(table_actions.correct, "separator", ",")
    assert tab.visit.is_own
    assert tab.visit.reading.dataset.headings == headings


def test_cases_in_english_fit_a_translated_table():
    with speaking("es"):
        result = learned("play-tennis")
        file = Source("cases.csv", catalogue()["play-tennis"].path.read_bytes())
        cases = read_cases(file, Overrides(), result.dataset)
        assert predict(result, cases).tested(result.dataset).accuracy == 1


@pytest.mark.parametrize("table", ["play-tennis", "weather", "iris"])
def test_practices_answers_are_stored_under_the_same_names(table):
    def labels():
        result = learned(table, "cart")
        here = NodeContext(result.dataset, result.settings, result.grown, 0)
        return [q.label for each in here.decision.candidates for q in questions(here, each)]

    english = labels()
    with speaking("es"):
        assert labels() == english


def test_the_switch_keeps_the_step_and_all_that_was_set():
    tab = Tab("/?table=weather&link=2").set("choices", {(): "Outlook", ("Sunny",): "Wind"})
    tab.set("costs", {"Wind": 2.0}).do(actions.set_case, "Outlook", "Rain")
    tab.do(actions.go_to, "build", Address.read("0-choice"))
    address, tree = tab.address, tab.visit.learned.tree
    for code in [*OURS, "en"]:
        tab.change(Visit.switch_language, code)
        assert sorted(re.split("[?&]", tab.address)) == sorted(
            re.split("[?&]", f"{address}&lang={code}")
        )
        assert (tab.step, tab.said) == ("0-choice", "")
        assert tab.visit.learned.tree.nodes == tree.nodes
        assert tab.reloaded().screen() == tab.screen()


def test_an_entered_tree_comes_back_in_another_language():
    tab = Tab("/?table=weather&link=2").set("choices", {(): "Wind"}).table("iris")
    tab.change(Visit.switch_language, "zh").table("weather")
    assert tab.visit.learned.grown.root.test.attribute == 3


def test_a_typed_case_comes_back_in_another_language():
    tab = Tab("/predict?table=weather&link=2&case.Humidity=65.5&case.Wind=Strong").table("iris")
    assert tab.view.case == {}
    tab.change(Visit.switch_language, "es").table("weather")
    assert tab.view.case == {"Humedad": "65.5", "Viento": "Fuerte"}


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda each: each.key)
def test_a_lesson_leads_to_the_same_step(lesson):
    english = Tab("/lessons?lang=en").press(lesson.key)
    wanted = english.address.replace("lang=en", "lang=zh"), english.visit.learned.tree.nodes
    chinese = Tab("/lessons?lang=zh").press(lesson.key)
    assert (chinese.address, chinese.visit.learned.tree.nodes) == wanted


def test_visitors_at_the_same_time_keep_their_languages():
    addresses = [f"/compare?table=weather&link=2&lang={code}" for code in ["en", *OURS]]
    alone = list(map(said_by, addresses))
    with ThreadPoolExecutor(4) as visitors:
        assert list(visitors.map(said_by, addresses)) == alone
    assert len(set(alone)) == 4
    assert not re.search("[\u4e00-\u9fff]", "".join(alone[:3]))


def test_a_worker_refuses_in_its_visitors_language():
    work = partial(learn, load("iris"), Settings(costs={"Rain": 1}))
    with speaking("zh"), pytest.raises(C45Error, match=r"[\u4e00-\u9fff]"):
        ended(Job(work)).result()


@pytest.mark.parametrize("code", OURS)
def test_homework_has_the_same_numbers_and_takes_either_mark(code):
    wishes = {"variants": 2, "numeric": True, "missing": True, "kinds": tuple(QUESTION_KINDS)}
    english = homework(**wishes)
    with speaking(code):
        files = homework(**wishes)
    assert files.keys() == english.keys()
    assert files["answers.csv"] == english["answers.csv"]
    answers = right_answers(files)["2"]
    numbers = partial(filter, re.compile(r"[\d.]+").fullmatch)
    assert list(numbers(answers)) == list(numbers(right_answers(english)["2"]))
    with_commas = [each.replace(".", ",") for each in answers]
    for language in (ENGLISH, language_named(code)):
        with writing_in(language):
            results = marked(files, ["A", "2", *answers], ["B", "2", *with_commas]).results
        assert {each.mark.grade for result in results for each in result.graded} == {Grade.RIGHT}


@pytest.mark.parametrize(
    "command",
    [
        "fit weather --format json",
        "rules weather --format json",
        "evaluate weather --format json",
        "inspect weather --format json",
        "predict weather weather-missing",
    ],
)
def test_what_programs_read_stays_as_it_is(command, capfd):
    run(command.split())
    english = capfd.readouterr().out
    run([*command.split(), "--language", "es"])
    assert capfd.readouterr().out == english != ""
    assert tr("Next") == "Next"


def test_the_language_ends_with_a_command_that_fails():
    with pytest.raises(SystemExit):
        run(["fit", "weather", "--language", "es", "--preset", "none"])
    assert tr("Next node") == "Next node"


def test_an_exported_page_carries_only_its_own_language(tmp_path):
    pages = {}
    for code in ("en", "es"):
        path = tmp_path / f"{code}.html"
        run(["explain", "weather", "--format", "player", "--language", code, "-o", str(path)])
        pages[code] = path.read_text("utf-8")
        assert f'<html lang="{code}">' in pages[code]
        assert not re.search("[\u4e00-\u9fff]", pages[code])
    word = language_named("es").translations.gettext("Next node")
    assert word in pages["es"]
    assert word not in pages["en"]


@pytest.mark.parametrize(
    ("code", "typed", "meant"),
    [
        ("id", "2.500.000", "2500000"),
        ("id", "750.000", "750000"),
        ("id", "69.5", "69.5"),
        ("en", "69,5", "69.5"),
        ("en", "2,500,000", "2500000"),
        ("zh", "６９。５", "69.5"),
        ("en", "", "?"),
    ],
)
def test_a_case_takes_numbers_as_people_type_them(code, typed, meant):
    app = StreamlitApp("predict", table="weather", link="2", lang=code)
    app.test.text_input[-1].set_value(typed).run()
    assert list(app.visit.view.case.values()) == [meant]
    app.test.text_input[-1].set_value("x").run()
    assert list(app.visit.view.case.values()) == [meant]
    assert "x" in app.visit.messages[0]


def test_an_answer_from_a_chinese_keyboard():
    assert read_answer("０。９７１") == 0.971
