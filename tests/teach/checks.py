"""Every formula must come out as printed, and every sentence agree with its own figures."""

import re
from operator import gt, le, lt

import pytest

from c45.document.blocks import unfolded
from c45.document.formula import Formula, evaluate
from c45.document.printers.text import PLAIN, to_text

# Each # is a printed number.
CLAIMS = {
    "falls from # to #": gt,
    "rises from # to #": lt,
    r"takes the lead, with \w+ # against #": gt,
    "leads with # against #": gt,
    "at least # rows?, and its smaller side has only #": gt,
    "would have won instead: # against #": gt,
    r"has the highest [\w ]+: #, against # for": gt,
    "#,? is below the average, #": lt,
    "needs? (?:2 × \\d+ = )?# rows, and there are only #": gt,
    "at least # rows? each, and its second largest has only #": gt,
    "its gain, #, does not exceed the threshold penalty, #": le,
    "[Tt]he subtree expects # errors,? and one leaf #": lt,
    "# is higher than #, but by no more than #": lambda a, b, c: b < a <= b + c + 0.001,
    "It removes # of the # bits": le,
}
SIMPLER_FORM_WINS = "(?:leaf|branch) expects # errors,? and the subtree #"


def figures_in(pattern, text):
    for found in re.finditer(pattern.replace("#", r"(−?\d+(?:\.\d+)?)"), text):
        yield found[0], [float(each.replace("−", "-")) for each in found.groups()]


def check_claims(text):
    for pattern, holds in CLAIMS.items():
        for claim, figures in figures_in(pattern, text):
            assert holds(*figures), claim
    for claim, (simpler, subtree) in figures_in(SIMPLER_FORM_WINS, text):
        assert simpler <= subtree or "is higher than" in text, claim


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
    text = to_text(blocks)
    assert not re.search(r"\bnan\b|\binf\b|np\.|[-−]0\.0+\b", text)
    check_claims(" ".join(text.split()))
