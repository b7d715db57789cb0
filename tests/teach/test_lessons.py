"""The lessons' figures bear out their claims."""

import pytest

from c45 import load
from c45.document.blocks import Sentence
from c45.document.pictures import Matrix
from c45.teach.lessons.syllabus import LESSONS
from scripts import seedlings
from tests.helpers import grown, words_of
from tests.teach.checks import check_blocks

# By lesson: the right choice, and then what it must say.
CLAIMS = {
    "tree": ["No", "9 Sunny Cool Normal Weak", "predicts Yes", "Strong to the leaf No"],
    "entropy": ["Neither", "is 0 when", "9 Yes and 5 No, has H = 0.940", "0.592 and 0.592"],
    "gain": ["4/14", "starts with 0.940", "come out as 0.293 instead of 0.247"],
    "identifiers": [
        "What that pot did",
        "gains 0.340",
        "28 values gain 0.448",
        "all 0.987 bits",
        "95.0% of its training rows right, but 50.0%",
    ],
    "ratio": ["3", "0.454 against 0.348", "1.406 against 0.954", "log₂ 8 = 3 bits"],
    "thresholds": ["It would split nothing", "6 heights", "5 gaps", "≤ 192 not tried", "0.467"],
    "average": ["No", "best ratio, 0.305", "gain, 0.128, rules", "is 8 tests", "is 2 tests"],
    "missing": [
        "It raises it",
        "gives 0.199",
        "5/13, 3/13 and 5/13",
        "from 1.549, for the known rows alone, to 1.809",
    ],
    "overfitting": [
        "No",
        "grown from 40 rows. The other 20",
        "lowest at depth 1, 10.0%. Fully grown it is 40.0%, though the training error is then 2.5%",
    ],
    "costs": ["Simplicity", "costs 100 on average", "costs 6.57 on", "still gets 100.0%"],
    "impurities": ["Error rate", "takes A, 0.281 against 0.256", "takes B, 0.163 against 0.137"],
    "accuracy": [
        "The recall of Yes",
        "gets 100.0% of them right, but only 81.3% of unseen rows",
        "saying No gets 88.8% right",
        "finds 0 of the 9 damaged",
    ],
}


def content(key):
    (lesson,) = (each for each in LESSONS if each.key == key)
    return lesson.write(load(lesson.table))


@pytest.mark.parametrize("key", [each.key for each in LESSONS])
def test_each_lessons_figures_bear_out_its_claim(key):
    idea, activity, paragraphs, quiz = content(key)
    blocks = [*map(Sentence, (idea, *paragraphs, quiz.question, quiz.why))]
    blocks += [block for scene in activity.scenes for block in scene.blocks]
    check_blocks(blocks)
    right, *claims = CLAIMS[key]
    assert quiz.choices[quiz.right] == right
    assert [claim for claim in claims if claim not in words_of(blocks)] == []
    assert len(activity.scenes) > 1
    has_matrix = any(isinstance(block, Matrix) for block in blocks)
    assert has_matrix or all(scene.view or scene.rows_of for scene in activity.scenes)


def test_the_invented_table_traps_id3_and_rewards_moderate_pruning():
    assert seedlings.PATH.read_text() == seedlings.table()
    assert grown("seedlings", "id3").startswith("Shelf")
    chart = content("overfitting").activity.scenes[0].blocks[0]
    assert list(chart.training) == sorted(chart.training, reverse=True)
    assert min(chart.unseen) < min(chart.unseen[0], chart.unseen[-1])
