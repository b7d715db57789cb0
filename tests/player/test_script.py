"""The frames say what the learner did. What the browser makes of them is tested in `browser/`."""

import re
from collections import Counter
from html import unescape

import pytest
from hypothesis import given, settings

from c45.document.pictures import Areas
from c45.learner.settings.presets import configure
from c45.player import assets
from c45.player.growth.frames import GrowthScript
from c45.player.lessons import LessonScript
from c45.player.script import CHUNK, NoSuchPartError
from c45.teach.growth import plain_source
from c45.teach.growth.scoring import can_be_scored
from c45.teach.growth.walk import GrowthWalk
from c45.teach.steps import Address
from c45.teach.walk import Stage, Step
from scripts import bundle_javascript
from tests.helpers import AWKWARD, at_stop, awkward_csv, from_csv, from_rows, learned, unpacked
from tests.state.tab import Tab
from tests.strategies import any_settings, tables
from tests.teach.checks import found


def script_of(table, preset="c45", **changes):
    return GrowthScript(GrowthWalk(learned(table, preset, **changes)))


def frame_at(script, *step):
    return script.frame(script.walk.number(Step(*step)))


def rows_in(html):
    return [int(row) + 1 for row in re.findall(r'data-row="(\d+)"', html)]


def words_in(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def test_the_marks_sort_into_the_trial_branches():
    trial = frame_at(script_of("weather"), 0, Stage.SCORE, 0)["trial"]
    node, *branches = trial.split('<div class="branch"')
    assert sorted(rows_in(node)) == list(range(1, 15))
    assert list(map(rows_in, branches)) == [[1, 2, 8, 9, 11], [3, 7, 12, 13], [6, 14, 4, 5, 10]]
    assert re.findall(r"H = ([\d.]+)", words_in(trial)) == ["0.940", "0.971", "0", "0.971"]


def test_a_row_with_a_gap_divides_at_the_split():
    docked = frame_at(script_of("weather-missing", "release8"), 0, Stage.SPLIT)["docked"]
    shares = [re.findall(r'--w:([\d.]+)" data-row="11"', marks) for marks in docked.values()]
    assert shares == [["0.385"], ["0.231"], ["0.385"]]


def test_the_weighted_entropy_is_printed():
    working = words_in(frame_at(script_of("weather"), 0, Stage.SCORE, 0)["working"])
    assert "before: 0.9403" in working
    assert "after: 0.6935 gain: 0.247" in working
    assert "0.971 ≈ 0.694" in working


@settings(max_examples=40)
@given(tables(gaps=True), any_settings)
def test_every_picture_has_the_learners_figures(rows, chosen):
    script = script_of(from_rows(rows), configure(*chosen))
    for number in range(min(len(script.walk), 3 * CHUNK)):
        step, frame = (
            script.walk[number],
            unpacked(script.bundle(f"step/{number}"))[f"step/{number}"],
        )
        here = script.walk.context(step.node)
        assert not re.search(r"\bnan\b|\binf\b|np\.", frame["working"] + frame.get("trial", ""))
        if step.stage is Stage.SCORE and can_be_scored(here.decision.candidates[step.attribute]):
            candidate = here.decision.candidates[step.attribute]
            candidate = candidate.by_the_book or candidate
            (picture,) = (each for each in script.walk.blocks(step) if isinstance(each, Areas))
            after = sum(part.width * part.height for part in picture.parts)
            known = candidate.table.sum() / here.node.weight
            removed = known * (picture.before.height - after)
            assert removed == pytest.approx(candidate.raw_gain, abs=1e-9)
        if step.stage is Stage.SPLIT:
            weights = Counter()
            for share, row in found(
                r'(?:--w:([\d.]+)" )?data-row="(\d+)"', "".join(frame["docked"].values())
            ):
                weights[int(row)] += float(share or 1)
            assert weights == pytest.approx(
                dict(zip(*map(list, here.cases), strict=True)), abs=0.005
            )


def test_every_row_can_be_reached():
    script = script_of(from_rows([(i % 97, "ab"[i % 2], "xyz"[i * 3 // 700]) for i in range(700)]))
    for number in (0, 1, 3):  # by class, by a cut, and by a category
        frame = script.frame(number)
        first = (at_stop(frame["cuts"]["atBest"]) if "cuts" in frame else frame)["rows"]
        assert {"x", "y", "z"} <= set(words_in(first).split())
        seen, waiting = [], re.findall(r'data-rows="([^"]+)"', first)
        while waiting:
            page = script.parts(name := waiting.pop())[name]["html"]
            seen += map(int, re.findall(r'data-point="r(\d+)', page))
            waiting += re.findall(r'data-rows="([^"]+)"', page)
        assert sorted(seen) == list(range(700))


def test_any_threshold_has_a_cut_and_its_working():
    script = script_of(from_rows([(i / 10, "ab"[i > 333]) for i in range(1000)]))
    cuts = script.frame(1)["cuts"]
    assert (cuts["isSample"], cuts["stops"][cuts["best"]]["label"]) == (True, "≤ 33.3")
    near = at_stop(script.parts("near/1/12.34")["near/1/12.34"])
    assert near["stop"]["threshold"] == 12.3
    assert "What if the cut were A0 ≤ 12.3?" in near["whatIf"]


@pytest.mark.parametrize("preset", ["c45", "release8", "j48"])
@pytest.mark.parametrize("place", ["value", "midpoint", "training_value"])
def test_a_threshold_names_its_own_cut(preset, place):
    script = script_of("iris", preset, threshold_at=place)
    number = script.walk.number(Step(2, Stage.THRESHOLDS, 0))
    for stop in script.frame(number)["cuts"]["stops"]:
        (part,) = script.parts(f"near/{number}/{stop['threshold']}").values()
        assert part["stops"] == [stop]


@pytest.mark.parametrize(
    "name", ["", "step", "cuts/0", "near/1/nan", "plot/999", "other/1", "../x"]
)
def test_a_part_that_does_not_exist_is_refused(name):
    with pytest.raises(NoSuchPartError):
        script_of("height-cm").parts(name)


def test_regions_appear_as_the_tree_grows():
    script = script_of("iris")
    before, after = (frame_at(script, 0, stage)["regions"] for stage in (Stage.CHOICE, Stage.SPLIT))
    assert [each.get("cut") for each in before] == [None]
    assert [each["box"] for each in after] == [{}, {2: [None, 1.9]}, {2: [1.9, None]}]
    assert not any("look" in each for each in after)
    assert frame_at(script, 1, Stage.LEAF)["regions"][1]["look"] == "k0"


def test_the_pseudocode_has_a_line_for_every_step():
    script = script_of("vote", "j48")
    stages = {script.walk[number].stage for number in range(len(script.walk))}
    assert stages <= {stage for stage, _ in script.header()["pseudocode"]}
    assert not any("number" in line for _, line in script_of("vote", "id3").header()["pseudocode"])


def python_at(script, *step):
    """The first word of each marked line."""
    lines = script.parts("python/0")["python/0"]["lines"]
    return [lines[number - 1].split()[0] for number in frame_at(script, *step)["pythonLines"]]


def test_each_piece_of_text_finds_one_line_of_the_plain_program():
    texts = [text for each in plain_source.TEXTS_OF_STAGE.values() for text in each]
    texts += [plain_source.IS_PURE, plain_source.NO_WINNER]
    assert [text for text in texts if len(plain_source.lines_with(text)) != 1] == []


def test_each_step_marks_its_lines_of_the_plain_program():
    script = script_of("weather")
    assert python_at(script, 0, Stage.SCORE, 0) == ["after", "return", "split_info", "return"]
    assert python_at(script, 0, Stage.CHOICE) == ["average", "tests", "winner"]
    assert python_at(script, 0, Stage.SPLIT) == ["children"]
    assert python_at(script, 2, Stage.LEAF) == ["if", "return"]
    xor = script_of(from_csv("A,B,C\nf,f,no\nf,t,yes\nt,f,yes\nt,t,no"))
    assert python_at(xor, 0, Stage.CHOICE) == ["if"]
    assert python_at(xor, 0, Stage.LEAF) == ["if", "return"]
    labor = script_of("labor")
    assert all(labor.frame(number)["pythonLines"] for number in range(0, len(labor.walk), 7))


@pytest.mark.parametrize(
    ("preset", "changes", "is_offered"),
    [
        ("c45", {"prune": False, "confidence": 0.1}, True),
        ("c45", {"average_gain": False}, False),
        ("c45", {"choices": {(): "Wind"}}, False),
        ("id3", {}, False),
        ("j48", {}, False),
    ],
)
def test_the_plain_program_is_offered_only_where_it_grows_this_tree(preset, changes, is_offered):
    assert script_of("weather", preset, **changes).header()["hasPython"] == is_offered


def test_users_text_is_never_markup():
    script = script_of(
        from_csv(awkward_csv().replace("a_b", "<img src=x>").replace("50%", '"a""onx="""'))
    )
    for number in range(len(AWKWARD) + 5):
        frame = script.frame(number)
        frame |= at_stop(frame["cuts"]["atBest"]) if "cuts" in frame else {}
        markup = [
            frame.get(key) or ""
            for key in ("heading", "sentence", "working", "details", "trial", "rows")
        ]
        assert not re.search(
            r'<img|<i>Class|"onx', "".join([*markup, *frame.get("docked", {}).values()])
        )


def test_the_player_knows_nothing_of_streamlit():
    sources = [
        path.read_text("utf-8")
        for path in assets.BROWSER.rglob("*")
        if path.suffix in (".js", ".css")
    ]
    assert not re.search(r"(?i)streamlit|data-testid|\bst-", "".join(sources))


@pytest.mark.parametrize("entry", bundle_javascript.FORMATS, ids=lambda entry: entry.name)
def test_the_bundles_are_made_from_todays_javascript(entry):
    bundle = bundle_javascript.bundle_of(entry).read_text("utf-8")
    first_line, _ = bundle.split("\n", 1)
    assert first_line == bundle_javascript.first_line(), "Run: python -m scripts.bundle_javascript"
    assert not re.search(r"(?i)</script|<!--", bundle)  # a page holds it inside a script element


def test_a_folded_node_counts_only_what_has_grown():
    (tree,) = frame_at(script_of("iris", "id3"), 0, Stage.SPLIT)["trees"]
    assert (len(tree["nodes"]), tree["nodes"][0]["folded"]) == (1 + 12, "+ 31 branches")
    assert tree["folded"]


def test_a_narrow_side_of_a_cut_keeps_its_name():
    working = frame_at(script_of("weather"), 0, Stage.SCORE, 1)["working"]
    assert "0.890 ≤ 83 0 > 83" in words_in(working)


def test_ask_first_neither_gives_a_grouping_away_nor_asks_what_was_chosen():
    tab = Tab("/?table=han-allelectronics&at=groupings-0")
    frame = tab.script.frame(1)
    assert found(r'aria-label="([^:]+):', frame["unanswered"]["trial"]) == [
        "youth",
        "middle_aged",
        "senior",
    ]
    choice = tab.script.steps.find(Address((), Stage.CHOICE))
    assert tab.script.frame(choice)["question"]
    assert tab.press("use choice-2").script.frame(choice)["question"] is None


def test_lesson_2_numbers_its_rows():
    for scene in LessonScript().frame(1)["activity"]["scenes"]:
        assert sorted(map(int, found(r">(\d+)</i>", scene["trial"]))) == list(range(1, 15))


@pytest.mark.parametrize("method", ["reduced_error", "early_stopping"])
@pytest.mark.parametrize("table", ["seedlings", "vote", "labor", "zhou-watermelon-2"])
def test_the_validation_rows_on_show_add_up_to_each_verdict(table, method):
    script = Tab(f"/prune?table={table}&preset=c45&link=2&pruning={method}").script
    checks = [each.verdict for each in script.walk.learned.pruning.judgements]
    assert any(check.rows for check in checks)
    for number, check in zip(script.walk.starts, checks, strict=True):
        if check.rows:
            as_leaf, *branches = found(
                r"([\d.]+) of [\d.]+ rows? wrong", script.frame(number)["trial"]
            )
            assert float(as_leaf) == pytest.approx(check.wrong_as_leaf, abs=0.001)
            assert sum(map(float, branches)) == pytest.approx(check.wrong_as_test, abs=0.003)
