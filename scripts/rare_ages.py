"""Writes `datasets/rare-ages.csv`, an invented table: `python -m scripts.rare_ages`.

Age has no effect on the class. It only has so many values that it seems to.
"""

from pathlib import Path
from random import Random

SEED = 0
ROWS = 100
NOISE = 0.08
PATH = Path(__file__).parent.parent / "datasets" / "rare-ages.csv"


def table(seed: int = SEED) -> str:
    draw = Random(seed).random  # the one method whose sequence Python promises to keep
    ages = [*range(15, 51), *(20 + int(draw() * 16) for _ in range(ROWS - 36))]
    lines = ["AgeAtFirstPregnancy,LivesNearby,FreeEvenings,HasCar,JoinsCourse"]
    for age in sorted(ages, key=lambda _: draw()):
        reasons = [draw() < 0.5 for _ in range(3)]
        is_exception = draw() < NOISE or age == 50
        joins = (sum(reasons) >= 2) != is_exception
        lines.append(",".join([str(age), *("Yes" if each else "No" for each in (*reasons, joins))]))
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PATH.write_text(table())
