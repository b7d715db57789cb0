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
from c45.teach.context import NodeContext
from c45.teach.growth.scoring import MAX_SCORE_ROWS, score_table
from c45.teach.growth.working import average_formula

MAX_BARS = 8


def choice_step(here: NodeContext) -> Iterator[Block]:
    decision, winner = here.decision, here.decision.winner
    yield heading("Which attribute should split {}?", here.place)
    if winner is None:
        yield sentence("None: {}.", words.STOP_REASONS[decision.stop] if decision.stop else "")
    else:
        yield from why_it_won(here, winner)
    best_first = ranked(here)
    if bars := [_bar(here, each) for each in best_first[:MAX_BARS] if not each.refusal]:
        yield Ranking(words.CRITERION_SYMBOLS[here.settings.criterion], bars)
    if decision.average and len(best_first) > 1:
        yield average_formula(decision.average)
        yield from _average_fine_print(here)
    yield score_table(here, best_first[:MAX_SCORE_ROWS], "Test", winner, final=True)
    if len(best_first) > MAX_SCORE_ROWS:
        yield note("The best {} of {} attributes.", MAX_SCORE_ROWS, len(best_first))


def ranked(here: NodeContext) -> list[Candidate]:
    """Highest score first, and those that cannot split last. Ties stay in column order."""
    scores = here.decision.scores
    return sorted(here.candidates, key=lambda c: (bool(c.refusal), -round(scores[c.attribute], 9)))


def why_it_won(here: NodeContext, winner: Candidate) -> Iterator[Block]:
    decision, measure = here.decision, words.CRITERION_NAMES[here.settings.criterion]
    name, score = Strong(here.name(winner)), decision.scores[winner.attribute]
    others = [each for each in ranked(here) if each is not winner and not each.refusal]
    eligible = [each for each in others if each.attribute not in decision.refusals]
    if decision.tied:
        template = "{} ties with {} at {} in {}. The first column wins a tie."
        yield sentence(template, name, listed(map(here.name, decision.tied)), score, measure)
    elif eligible:
        ours, theirs = rivals(score, decision.scores[eligible[0].attribute])
        among = " of the tests still allowed" if eligible[0] is not others[0] else ""
        template = "{} has the highest {}{}: {}, against {} for {}."
        yield sentence(template, name, measure, among, ours, theirs, here.name(eligible[0]))
    elif others and decision.scores[others[0].attribute] < score:
        yield sentence("{} has the highest {}, {}.", name, measure, score)
    else:
        only = "that is still allowed" if others else "that can split these rows"
        yield sentence("{} is the only test {}. Its {} is {}.", name, only, measure, score)

    if others and decision.scores[others[0].attribute] > score:
        yield from _ruled_out(here, others[0])
    if winner.gain <= fine_print(here.settings).tolerance:
        yield remark("It has no gain, but a test below it still might, so the split is tried.")
    yield from _other_criterion(here, winner)


def _ruled_out(here: NodeContext, leader: Candidate) -> Iterator[Block]:
    average, refusal = here.decision.average, here.decision.refusals.get(leader.attribute)
    best = say("{} has the best ratio, {}", here.name(leader), leader.ratio)
    if average and refusal is Refusal.BELOW_AVERAGE:
        template = "{}, but it is ruled out: its gain, {}, is below the average, {}."
        yield remark(template, best, *rivals(leader.gain, average.gain))
    elif refusal is Refusal.TINY_SPLIT_INFO:
        least = Exact(fine_print(here.settings).min_split_info)
        template = "{}, but it is ruled out: its SplitInfo, {}, is not above {}."
        yield remark(template, best, leader.split_info, least)


def _other_criterion(here: NodeContext, winner: Candidate) -> Iterator[Block]:
    other = "gain_ratio" if here.settings.criterion == "gain" else "gain"
    decision, settings = here.decision, replace(here.settings, criterion=other)
    theirs = choose(here.dataset, decision.counts, decision.candidates, settings)
    if theirs.winner and theirs.winner is not winner:
        yield remark(
            "By {}, {} would have won instead: {} against {}.",
            words.CRITERION_NAMES[other],
            here.name(theirs.winner),
            *rivals(theirs.scores[theirs.winner.attribute], theirs.scores[winner.attribute]),
        )


def _average_fine_print(here: NodeContext) -> Iterator[Block]:
    average = here.decision.average
    if average is None:
        return
    averaged = {each.attribute for each in average.over}
    usable = [each for each in here.candidates if not each.refusal]
    if left_out := [each for each in usable if each.attribute not in averaged]:
        counts = here.dataset.value_counts
        yield note(
            "Left out of the average for having at least 0.3 × {} = {} values, though still able "
            "to win: {}.",
            len(here.dataset),
            Exact(round(MANY_VALUES * len(here.dataset), 1)),
            listed(say("{} ({})", here.name(each), counts[each.attribute]) for each in left_out),
        )
    slack = fine_print(here.settings).average_slack
    if spared := [
        each for each in usable if average.gain - slack <= each.gain < average.gain - 1e-9
    ]:
        template = "A gain up to {} below the average is let through, which spares {}."
        yield note(template, Exact(slack), listed(map(here.name, spared)))


def _bar(here: NodeContext, candidate: Candidate) -> Bar:
    name, score = here.name(candidate), here.decision.scores[candidate.attribute]
    if candidate is here.decision.winner:
        return Bar(name, score, "chosen")
    is_refused = candidate.attribute in here.decision.refusals
    return Bar(name, score, "ruled out" if is_refused else "eligible")
