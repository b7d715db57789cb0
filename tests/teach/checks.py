"""Every formula must come out as printed."""

import re

import pytest

from c45.document.blocks import unfolded
from c45.document.formula import Formula, evaluate
from c45.document.printers.text import PLAIN, to_text


def by_calculator(printed):
    """Work out the printed text itself, as a student would."""
    from math import log2, sqrt  # noqa: PLC0415 (only for the text below)

    text = re.sub(r" \[sum of \d+ more terms\]", "", printed)
    text = re.sub(r"(?<=[\d)]) log₂", " * log₂", text)
    for sign, python in {"−": "-", "·": "*", "log₂": "log2", "√": "sqrt", "^": "**"}.items():
        text = text.replace(sign, python)
    return eval(text, {"log2": log2, "sqrt": sqrt})


def check_blocks(blocks):
    blocks = list(unfolded(blocks))
    for formula in (block for block in blocks if isinstance(block, Formula)):
        assert evaluate(formula.numbers) == pytest.approx(formula.value, rel=1e-9, abs=1e-9)
        numbers, result = (side[3:] for side in PLAIN.sides(formula)[-2:])
        half_a_unit = 0.5001 * 10 ** -max(len(result.partition(".")[2]), 3)
        assert by_calculator(numbers) == pytest.approx(by_calculator(result), abs=half_a_unit)
    assert not re.search(r"\bnan\b|\binf\b|np\.|[-−]0\.0+\b", to_text(blocks))
