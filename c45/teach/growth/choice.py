"""The step that ranks the candidates and says why the winner won."""

from collections.abc import Iterator
from dataclasses import replace

from c45.document import words
from c45.document.blocks import Bar, Block, Ranking, heading, note, remark, sentence
from c45.document.formula import Exact
from c45.document.text import Strong, listed, rivals, say
from c45.learner.candidate import Candidate, Refusal
from c45.learner.decide import MANY_VALUES, choose
from c45.learner.settings import fine_print
from c45.teach.context import Scene
from c45.teach.growth.scoring import MAX_SCORE_ROWS, score_table
from c45.teach.growth.working import average_formula

MAX_BARS = 8


def choice_step(scene: Scene) -> Iterator[Block]:
    decision, winner = scene.decision, scene.decision.winner
    yield heading("Which attribute should split {}?", scene.place)
    if winner is None:
        yield sentence("None: {}.", words.STOP_REASONS[decision.stop] if decision.stop else "")
    else:
        yield from why_it_won(scene, winner)
    best_first = ranked(scene)
    if bars := [_bar(scene, each) for each in best_first[:MAX_BARS] if not each.refusal]:
        yield Ranking(words.CRITERION_SYMBOLS[scene.settings.criterion], bars)
    if decision.average and len(best_first) > 1:
        yield average_formula(decision.average)
        yield from _average_fine_print(scene)
    yield score_table(scene, best_first[:MAX_SCORE_ROWS], "Test", winner, final=True)
    if len(best_first) > MAX_SCORE_ROWS:
        yield note("The best {} of {} attributes.", MAX_SCORE_ROWS, len(best_first))


def ranked(scene: Scene) -> list[Candidate]:
    """Highest score first, and those that cannot split last. Ties stay in column order."""
    scores = scene.decision.scores
    return sorted(scene.candidates, key=lambda c: (bool(c.refusal), -round(scores[c.attribute], 9)))


def why_it_won(scene: Scene, winner: Candidate) -> Iterator[Block]:
    decision, measure = scene.decision, words.CRITERION_NAMES[scene.settings.criterion]
    name, score = Strong(scene.name(winner)), decision.scores[winner.attribute]
    others = [each for each in ranked(scene) if each is not winner and not each.refusal]
    eligible = [each for each in others if each.attribute not in decision.refusals]
    if decision.tied:
        template = "{} ties with {} at {} in {}. The first column wins a tie."
        yield sentence(template, name, listed(map(scene.name, decision.tied)), score, measure)
    elif eligible:
        ours, theirs = rivals(score, decision.scores[eligible[0].attribute])
        among = " of the tests still allowed" if eligible[0] is not others[0] else ""
        template = "{} has the highest {}{}: {}, against {} for {}."
        yield sentence(template, name, measure, among, ours, theirs, scene.name(eligible[0]))
    elif others and decision.scores[others[0].attribute] < score:
        yield sentence("{} has the highest {}, {}.", name, measure, score)
    else:
        only = "that is still allowed" if others else "that can split these rows"
        yield sentence("{} is the only test {}. Its {} is {}.", name, only, measure, score)

    if others and decision.scores[others[0].attribute] > score:
        yield from _ruled_out(scene, others[0])
    if winner.gain <= fine_print(scene.settings).tolerance:
        yield remark("It has no gain, but a test below it still might, so the split is tried.")
    yield from _other_criterion(scene, winner)


def _ruled_out(scene: Scene, leader: Candidate) -> Iterator[Block]:
    average, refusal = scene.decision.average, scene.decision.refusals.get(leader.attribute)
    best = say("{} has the best ratio, {}", scene.name(leader), leader.ratio)
    if average and refusal is Refusal.BELOW_AVERAGE:
        template = "{}, but it is ruled out: its gain, {}, is below the average, {}."
        yield remark(template, best, *rivals(leader.gain, average.gain))
    elif refusal is Refusal.TINY_SPLIT_INFO:
        least = Exact(fine_print(scene.settings).min_split_info)
        template = "{}, but it is ruled out: its SplitInfo, {}, is not above {}."
        yield remark(template, best, leader.split_info, least)


def _other_criterion(scene: Scene, winner: Candidate) -> Iterator[Block]:
    other = "gain_ratio" if scene.settings.criterion == "gain" else "gain"
    decision, settings = scene.decision, replace(scene.settings, criterion=other)
    theirs = choose(scene.dataset, decision.counts, decision.candidates, settings)
    if theirs.winner and theirs.winner is not winner:
        yield remark(
            "By {}, {} would have won instead: {} against {}.",
            words.CRITERION_NAMES[other],
            scene.name(theirs.winner),
            *rivals(theirs.scores[theirs.winner.attribute], theirs.scores[winner.attribute]),
        )


def _average_fine_print(scene: Scene) -> Iterator[Block]:
    average = scene.decision.average
    if average is None:
        return
    averaged = {each.attribute for each in average.over}
    usable = [each for each in scene.candidates if not each.refusal]
    if left_out := [each for each in usable if each.attribute not in averaged]:
        counts = scene.dataset.value_counts
        yield note(
            "Left out of the average for having at least 0.3 × {} = {} values, though still able "
            "to win: {}.",
            len(scene.dataset),
            Exact(round(MANY_VALUES * len(scene.dataset), 1)),
            listed(say("{} ({})", scene.name(each), counts[each.attribute]) for each in left_out),
        )
    slack = fine_print(scene.settings).average_slack
    if spared := [
        each for each in usable if average.gain - slack <= each.gain < average.gain - 1e-9
    ]:
        template = "A gain up to {} below the average is let through, which spares {}."
        yield note(template, Exact(slack), listed(map(scene.name, spared)))


def _bar(scene: Scene, candidate: Candidate) -> Bar:
    name, score = scene.name(candidate), scene.decision.scores[candidate.attribute]
    if candidate is scene.decision.winner:
        return Bar(name, score, "chosen")
    is_refused = candidate.attribute in scene.decision.refusals
    return Bar(name, score, "ruled out" if is_refused else "eligible")
