"""What is said where a program's habit of arithmetic changes a step."""

from collections.abc import Iterator

from c45.document.blocks import Block, note, remark
from c45.document.formula import Exact
from c45.language import listed
from c45.learner.growth.decision import Candidate
from c45.learner.settings.programs import Arithmetic
from c45.teach.context import NodeContext


def spared_by_slack(here: NodeContext, average: float) -> Iterator[Block]:
    arithmetic = here.settings.arithmetic
    if spared := [
        each
        for each in here.candidates
        if not each.refusal and Arithmetic().is_below_average(each.gain, average)
        if not arithmetic.is_below_average(each.gain, average)
    ]:
        yield note(
            "A gain up to {slack} below the average is let through, which spares {tests}.",
            slack=Exact(arithmetic.average_slack),
            tests=listed(map(here.name, spared)),
        )


def about_slivers(candidate: Candidate) -> Iterator[Block]:
    if candidate.by_the_book:
        yield remark(
            "Release 8 leaves a value with at most half a row out of its sums. "
            "So it goes on with a gain of {gain}, and a SplitInfo of {split_info}.",
            gain=candidate.gain,
            split_info=candidate.split_info,
        )
