"""Writes `datasets/seedlings.csv`, an invented table: `python -m scripts.seedlings`.

A pot sprouts if it is watered and has either sun or compost; in some rows that is reversed, as
noise. SEED was picked from many, for a table on which the confidence visibly matters.
"""

from pathlib import Path
from random import Random

SEED = 29
ROWS = 60
SHELVES = 30
NOISE = 0.12
PATH = Path(__file__).parent.parent / "datasets" / "seedlings.csv"


def table(seed: int = SEED) -> str:
    draw = Random(seed).random  # the one method whose sequence Python promises to keep
    lines = ["Pot,Shelf,Water,Light,Soil,Lid,Sprouts"]
    for row in range(ROWS):
        shelf = 1 + int(draw() * SHELVES)
        is_watered, has_sun, has_compost, has_lid = (draw() < p for p in (0.7, 0.45, 0.45, 0.5))
        sprouts = (is_watered and (has_sun or has_compost)) != (draw() < NOISE)
        cells = (
            f"P{row + 1}",
            str(shelf),
            "Daily" if is_watered else "Rarely",
            "Sun" if has_sun else "Shade",
            "Compost" if has_compost else "Sand",
            "On" if has_lid else "Off",
            "Yes" if sprouts else "No",
        )
        lines.append(",".join(cells))
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PATH.write_text(table())
