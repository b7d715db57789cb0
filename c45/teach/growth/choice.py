"""The step that ranks the candidates and says why the winner won."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from c45.document import keys, words
from c45.document.blocks import Block, detail, heading, note, paragraph, remark, sentence
from c45.document.claims import Lead
from c45.document.formula import Count, Exact, Number
from c45.document.pictures import Bar, Ranking
from c45.document.text import Strong, Text, in_order, say
from c45.language import Phrase, listed, tr
from c45.learner.growth.decide import choose, decide, score
from c45.learner.growth.decision import Candidate, Decision, Refusal
from c45.learner.growth.splits import MANY_VALUES
from c45.learner.settings import Settings
from c45.teach.context import NodeContext
from c45.teach.criteria import CRITERION_WORDS
from c45.teach.growth.reasons import REFUSALS, STOP_REASONS
from c45.teach.growth.scoring import MAX_SCORE_ROWS, score_table, why_refused
from c45.teach.growth.working import average_formula
from c45.teach.measures import measure_of
from c45.teach.programs import spared_by_slack

MAX_BARS = 8
RULES_OF_THE_RATIO = (Refusal.BELOW_AVERAGE, Refusal.TINY_SPLIT_INFO)


def choice_step(here: NodeContext) -> Iterator[Block]:
    decision = here.decision
    winner = here.decision.winner
    yield heading("Which attribute should split {place}?", place=here.place)
    if winner is None:
        yield sentence(
            "None: {reason}.", reason=STOP_REASONS[decision.stop] if decision.stop else ""
        )
    else:
        yield from why_it_won(here, winner)
    best_first = ranked(here)
    shown = best_first[:MAX_BARS]
    if winner and not any(each.attribute == winner.attribute for each in shown):
        shown[-1] = decision.candidates[winner.attribute]
    picture = ranking(here, shown)
    if winner and winner.test != decision.candidates[winner.attribute].test:
        picture = replace(picture, bars=[_bar_by_hand(here, winner), *picture.bars])
    if len(best_first) > MAX_BARS:
        caption = tr(
            "The bars are for {shown} of the {total} attributes.",
            shown=MAX_BARS,
            total=len(best_first),
        )
        picture = replace(picture, caption=caption)
    yield picture
    if decision.average and decision.average.over and len(best_first) > 1:
        yield average_formula(decision.average)
        yield from exceptions_to_the_average(here)
    yield detail(score_table(here, best_first[:MAX_SCORE_ROWS], tr("Test"), winner, final=True))
    if len(best_first) > MAX_SCORE_ROWS:
        yield detail(
            note(
                "The best {shown} of {total} attributes.",
                shown=MAX_SCORE_ROWS,
                total=len(best_first),
            )
        )


def ranked(here: NodeContext) -> list[Candidate]:
    """The candidates from the highest score down.

    Those that cannot split are last, and ties stay in column order.
    """
    scores = here.decision.scores
    return sorted(here.candidates, key=lambda c: (bool(c.refusal), -round(scores[c.attribute], 9)))


def ranking(here: NodeContext, candidates: Iterable[Candidate]) -> Ranking:
    symbol = CRITERION_WORDS[here.settings.criterion].symbol
    return Ranking(symbol, [_bar(here, each) for each in candidates])


def lead_of(settings: Settings, decision: Decision) -> Lead:
    attribute = decision.winner.attribute if decision.winner else None
    return Lead(settings, attribute, tuple(each.attribute for each in decision.tied))


def why_it_won(here: NodeContext, winner: Candidate) -> Iterator[Block]:
    decision = here.decision
    measure = CRITERION_WORDS[here.settings.criterion].name
    if decision.overruled:
        yield _by_hand(here, winner, decision.overruled)
        return
    name = (Strong(here.name(winner)), lead_of(here.settings, decision))
    best = decision.scores[winner.attribute]
    others = [each for each in ranked(here) if each is not winner and not each.refusal]
    eligible = [each for each in others if each.attribute not in decision.refusals]
    if decision.tied:
        yield sentence(
            "{name} ties with {others}: the {measure} is {score}. The first column wins a tie.",
            name=name,
            others=listed(map(here.name, decision.tied)),
            measure=measure,
            score=best,
        )
    elif eligible:
        ours, theirs = in_order(best, ">", decision.scores[eligible[0].attribute])
        message = Phrase("{name} has the highest {measure}: {ours}, against {theirs} for {rival}.")
        if eligible[0] is not others[0]:
            message = Phrase(
                "{name} has the highest {measure} of the tests still allowed: "
                "{ours}, against {theirs} for {rival}."
            )
        rival = here.name(eligible[0])
        yield sentence(message, name=name, measure=measure, ours=ours, theirs=theirs, rival=rival)
    else:
        if not others:
            message = Phrase(
                "{name} is the only test that can split these rows. Its {measure} is {score}."
            )
        elif decision.scores[others[0].attribute] < best:
            message = Phrase("{name} has the highest {measure}, {score}.")
        else:
            message = Phrase(
                "{name} is the only test that is still allowed. Its {measure} is {score}."
            )
        yield sentence(message, name=name, measure=measure, score=best)

    if others and decision.scores[others[0].attribute] > best:
        yield from _ruled_out(here, others[0])
    if not here.settings.arithmetic.exceeds(winner.gain, 0.0):
        yield remark("It has no gain, but a test below it still might, so the split is tried.")
    yield from _other_criterion(here, winner)


def _by_hand(here: NodeContext, chosen: Candidate, usual: Decision) -> Block:
    if usual.winner is None:
        otherwise = say("By the rules, this would be a leaf.")
    elif usual.winner.test == chosen.test:
        otherwise = say("By the rules, it wins too.")
    elif chosen.test in (each.test for each in usual.tied):
        otherwise = say(
            "By the rules, {name} would win their tie, since its column comes first.",
            name=here.name(usual.winner),
        )
    else:
        otherwise = say("By the rules, {name} would win.", name=here.name(usual.winner))
    return paragraph(say("{name} was chosen by hand.", name=Strong(here.name(chosen))), otherwise)


def _ruled_out(here: NodeContext, leader: Candidate) -> Iterator[Block]:
    if here.decision.refusals.get(leader.attribute) in RULES_OF_THE_RATIO:
        yield remark(
            "{name} has the best ratio, {ratio}, but it is ruled out: {reason}.",
            name=here.name(leader),
            ratio=leader.ratio,
            reason=why_refused(here, leader),
        )


def _other_criterion(here: NodeContext, winner: Candidate) -> Iterator[Block]:
    other = CRITERION_WORDS[here.settings.criterion].rival
    decision = here.decision
    settings = replace(here.settings, criterion=other)
    if measure_of(settings) is here.measure and settings.branches != "merged_groups":
        theirs = choose(here.dataset, decision.counts, decision.candidates, settings)
    else:
        theirs = decide(here.dataset, here.cases, settings)
    if theirs.winner is None or theirs.winner.attribute == winner.attribute:
        return
    name = (here.name(theirs.winner), lead_of(settings, theirs))
    higher = theirs.scores[theirs.winner.attribute]
    lower = theirs.scores[winner.attribute]
    if refusal := theirs.refusals.get(winner.attribute):
        message = Phrase(
            "By {measure}, {name} would have won instead, as {winner} would be out: {reason}.",
            winner=here.name(winner),
            reason=REFUSALS[refusal],
        )
    elif settings.arithmetic.exceeds(higher, lower):
        first, second = in_order(higher, ">", lower)
        message = Phrase(
            "By {measure}, {name} would have won instead: {higher} against {lower}.",
            higher=first,
            lower=second,
        )
    else:
        message = Phrase(
            "By {measure}, {name} would have won instead: "
            "they tie at {score}, and its column comes first.",
            score=higher,
        )
    yield remark(message, measure=CRITERION_WORDS[other].name, name=name)


def exceptions_to_the_average(here: NodeContext) -> Iterator[Block]:
    average = here.decision.average
    if average is None:
        return
    averaged = {each.attribute for each in average.over}
    usable = [each for each in here.candidates if not each.refusal]
    if left_out := [each for each in usable if each.attribute not in averaged]:
        counts = here.dataset.value_counts
        tests = (words.with_figure(here.name(each), counts[each.attribute]) for each in left_out)
        yield note(
            "Left out of the average for having at least {share} × {rows} = {least} values, "
            "though still able to win: {tests}.",
            share=Exact(MANY_VALUES),
            rows=Count(here.dataset.weight),
            least=Exact(round(MANY_VALUES * here.dataset.weight, 1)),
            tests=listed(tests),
        )
    yield from spared_by_slack(here, average.gain)


def _bar_by_hand(here: NodeContext, chosen: Candidate) -> Bar:
    """The bar of a cut or a grouping that is not its attribute's best."""
    its_score = Number(score(here.dataset, chosen, here.settings))
    return Bar(here.short_name(chosen), its_score, "chosen", say("chosen by hand"))


def _bar(here: NodeContext, candidate: Candidate) -> Bar:
    decision = here.decision
    name = here.short_name(candidate)
    key = keys.of_attribute(candidate.attribute)
    others = tuple(decision.scores[each.attribute] for each in here.candidates if not each.refusal)
    shown = None if candidate.refusal else Number(decision.scores[candidate.attribute], others)
    why_out = _why_out(decision, candidate)
    if decision.overruled and decision.winner and decision.winner.test == candidate.test:
        said = say("chosen by hand")
        if why_out:
            said = say("chosen by hand, though out: {reason}", reason=why_out)
        return Bar(name, shown, "chosen", said, key)
    if candidate is decision.winner:
        return Bar(name, shown, "chosen", say("wins"), key)
    if why_out:
        return Bar(name, shown, "ruled out", say("out: {reason}", reason=why_out), key)
    is_tied = any(each is candidate for each in decision.tied)
    return Bar(name, shown, "eligible", say("ties, but comes later") if is_tied else (), key)


def _why_out(decision: Decision, candidate: Candidate) -> Text:
    refusal = decision.refusals.get(candidate.attribute)
    if refusal is Refusal.BELOW_AVERAGE and decision.average:
        gain, average = in_order(candidate.gain, "<", decision.average.gain)
        return say("IG {gain} is below the average, {average}", gain=gain, average=average)
    return say(REFUSALS[refusal]) if refusal else ()
