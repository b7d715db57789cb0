"""The steps of pruning."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from c45 import load
from c45.document.blocks import Table, unfolded
from c45.document.pictures import Forms
from c45.document.printers.text import plain
from c45.learner.predicting.dealing import DEFAULT_SHARE, set_aside
from c45.learner.predicting.evaluate import QUICK_EFFORT, validation_effort
from c45.learner.pruning.pessimistic import Action
from c45.learner.pruning.routing import down_branch
from c45.learner.settings.presets import PRESETS
from c45.learner.tree import Tree
from c45.player.pictures import picture_html
from c45.tables.cases import one_case
from c45.teach.predicting.prediction import prediction
from c45.teach.pruning import history
from c45.teach.pruning.trials import CONFIDENCES, by_confidence, try_confidences
from c45.teach.pruning.walk import PruningWalk
from c45.teach.steps import Address
from c45.teach.walk import Stage
from tests.helpers import MAIN_TABLES, from_rows, learned, words_of
from tests.strategies import tables
from tests.teach.checks import check_blocks, found

SUM = r"<span>([\d.]+) \+ ([\d.]+) . <b>([\d.]+)"


def check_pruning(result):
    walk = PruningWalk(result)
    for number in range(len(walk)):
        claims = check_blocks(blocks := walk.blocks(walk[number]))
        if walk[number].stage is Stage.VERDICT and result.settings.pruning == "pessimistic":
            assert claims
        assert walk.find(Address.read(str(walk.address(number)))) == number
        view, following = walk.view(number), walk.view(min(number + 1, len(walk) - 1))
        tree, focus = view.tree, view.focus
        assert sum(tree.nodes[leaf].weight for leaf in tree.leaves) == pytest.approx(
            len(result.dataset)
        )
        assert focus is None or walk.step_for(focus, number) <= number
        is_tidied = result.settings.branches == "merged_groups" and number == len(walk) - 2
        assert is_tidied or len(tree) - len(view.leaving) == len(following.tree)
        for picture in (block for block in blocks if isinstance(block, Forms)):
            assert all(form.estimate.value >= form.errors - 1e-9 for form in picture.forms)
            assert sum(form.is_chosen for form in picture.forms) == (focus is not None)
            for errors, allowance, total in found(SUM, picture_html(picture)):
                places = len(total.partition(".")[2])
                assert abs(float(errors) + float(allowance) - float(total)) <= 0.5001 * 10**-places
            if focus is not None:
                leaves = (tree.nodes[n] for n in tree.subtree(focus) if not tree.nodes[n].test)
                assert picture.forms[0].errors == pytest.approx(sum(n.errors for n in leaves))
    assert walk.view(len(walk) - 1).tree.nodes == result.tree.nodes


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("table", MAIN_TABLES)
def test_every_formula_of_pruning(table, preset):
    check_pruning(learned(table, preset, prune=True))


@given(tables(gaps=True), st.sampled_from(list(PRESETS)), st.sampled_from([0.01, 0.25, 0.5]))
def test_every_formula_of_pruning_and_prediction_on_any_table(rows, preset, confidence):
    result = learned(from_rows(rows), preset, prune=True, confidence=confidence)
    check_pruning(result)
    for case in ({}, {"A0": 3.5}, {"A1": 0.1}):
        check_blocks(prediction(result, one_case(result.dataset, case)))


def test_the_bundled_tables_show_all_three_verdicts():
    assert {each.verdict.action for each in learned("labor", "j48").pruning.judgements} == set(
        Action
    )


def test_a_raised_place_is_judged_again_under_another_address():
    walk = PruningWalk(learned("labor", "j48"))
    addresses = [str(walk.address(number)) for number in range(len(walk))]
    assert len(set(addresses)) == len(addresses)
    assert any(address.endswith("verdict-again1") for address in addresses)


def test_explaining_every_verdict_takes_work_in_proportion(monkeypatch):
    """Counted, not timed: no tree is built, and no case is sent down from the root again."""
    rows = [(i * 7 % 101, i * 13 % 37, i % 5, "ab"[i * i % 11 % 2]) for i in range(1500)]
    walk, splits = PruningWalk(learned(from_rows(rows), criterion="gain")), []
    monkeypatch.setattr(Tree, "of", lambda nodes: pytest.fail("The tree was built again"))
    monkeypatch.setattr(history, "down_branch", lambda *way: splits.append(1) or down_branch(*way))
    for number in range(len(walk)):
        assert walk.blocks(walk[number])
    assert len(walk.starts) > 200
    assert 0 < len(splits) <= len(walk.starts)


def test_a_verdict_is_one_step_unless_its_estimates_are_asked_for():
    result = learned("labor")
    brief, detailed = PruningWalk(result), PruningWalk(result, in_detail=True)
    assert (len(brief), len(detailed)) == (2 + 11, 2 + 4 * 11)
    parts = [words_of(detailed.blocks(detailed[number])) for number in (1, 2, 3)]
    assert all(part in words_of(brief.blocks(brief[1])) for part in parts)


def test_a_raised_branch_stays_and_the_test_above_it_fades():
    walk = PruningWalk(result := learned("labor", "j48"))
    verdicts = [each.verdict for each in result.pruning.judgements]
    turn = [each.action for each in verdicts].index(Action.RAISE_BRANCH)
    view = walk.view(turn + 1)
    raised = view.tree.nodes[view.focus].children[verdicts[turn].largest_branch]
    assert view.focus in view.leaving
    assert set(view.tree.subtree(raised)).isdisjoint(view.leaving)


def test_a_surprising_figure_is_explained_where_it_stands():
    walk = PruningWalk(learned("labor", min_cases=0))
    texts = [words_of(walk.blocks(walk[number])) for number in range(len(walk))]
    for figure, meaning in (
        ("d = √", "How far luck could move"),
        ("0.67 ·", "fixed share of n − e, 0.67"),
    ):
        assert [figure in text for text in texts] == [meaning in text for text in texts]
        assert any(figure in text for text in texts)
    assert any("So small a difference goes to the simpler form" in text for text in texts)


def test_the_trials_start_with_the_unpruned_tree():
    full, *pruned = try_confidences(learned("vote"), CONFIDENCES)
    assert (full.strength, full.size) == (None, 95)
    assert all(each.training < full.training for each in pruned)
    assert max(each.validated for each in pruned) > full.validated


def test_cross_validation_is_judged_by_the_tree_and_not_by_the_table():
    def is_quick(table):
        return validation_effort(learned(table), len(CONFIDENCES)) <= QUICK_EFFORT

    assert all(map(is_quick, MAIN_TABLES))
    assert is_quick(from_rows([(i, "ab"[i > 200]) for i in range(400)]))
    assert not is_quick(from_rows([(i, "ab"[i % 2]) for i in range(400)]))


@pytest.mark.parametrize(("confidence", "share"), [(0.25, "83.3%"), (0.5, "81.7%"), (0.1, "85.0%")])
def test_the_chart_and_its_sentence_are_about_the_tree_on_show(confidence, share):
    result = learned("seedlings", confidence=confidence)
    chart, *words = by_confidence(result, try_confidences(result, CONFIDENCES))
    assert f"this confidence gets {share} right, and the unpruned tree 80.0%" in words_of(words)
    assert [t.strength for t in chart.trials if t.size == len(result.tree)] == [confidence]


@pytest.mark.parametrize("table", ["iris", "vote", "labor", "seedlings"])
def test_each_printed_alpha_gives_its_tree(table):
    walk = PruningWalk(learned(table, "cart"))
    (path,) = [b for b in unfolded(walk.blocks(walk[len(walk) - 1])) if isinstance(b, Table)]
    assert len(path.rows) > 2
    for alpha, leaves, _ in path.rows:
        assert len(learned(table, "cart", alpha=float(plain(alpha))).tree.leaves) == leaves


def test_shares_of_rows_and_whole_rows_are_told_apart():
    walk = PruningWalk(learned(set_aside(load("vote"), DEFAULT_SHARE), pruning="reduced_error"))
    verdict, closing = (words_of(walk.blocks(walk[len(walk) - back])) for back in (2, 1))
    assert "gets 5.522 validation rows wrong" in verdict
    assert "6 of 144 This table gives each row one prediction." in closing
    assert "which comes to 5.522 wrong" in closing
