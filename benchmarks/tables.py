"""Generated tables."""

import numpy as np
import pandas as pd


def mixed(rows: int, seed: int = 0) -> pd.DataFrame:
    """Ten numeric and ten categorical attributes. Six decide the class; 10% of it is noise."""
    random = np.random.RandomState(seed)
    numbers = random.normal(size=(10, rows)).round(3)
    codes = [random.randint(2 + column % 5, size=rows) for column in range(10)]
    signal = (
        numbers[0] + numbers[1] * numbers[2] + codes[0] - (codes[1] == 1) + (codes[3] > 2) * 0.5
    )
    is_yes = (signal > 0.4) ^ (random.random(rows) < 0.1)
    columns = {f"n{i}": column for i, column in enumerate(numbers)}
    columns |= {f"c{i}": np.array(list("abcdef"))[column] for i, column in enumerate(codes)}
    return pd.DataFrame(columns | {"class": np.where(is_yes, "yes", "no")})


def mixed_csv(rows: int, seed: int = 0) -> bytes:
    return mixed(rows, seed).to_csv(index=False).encode()
