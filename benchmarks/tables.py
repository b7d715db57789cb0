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


def usual(rows: int = 700, seed: int = 0) -> pd.DataFrame:
    """A table like those of courses: six measurements, two categories, and a class with noise."""
    random = np.random.RandomState(seed)
    numbers = random.normal(size=(6, rows))
    codes = random.randint(3, size=(2, rows))
    signal = numbers[0] + 0.6 * numbers[1] + 0.4 * numbers[2] * numbers[3] + 0.5 * codes[0]
    is_yes = signal + random.normal(size=rows) > 1
    columns = {f"n{i}": (50 + 15 * column).round(i % 2) for i, column in enumerate(numbers)}
    columns |= {f"c{i}": np.array(list("abc"))[column] for i, column in enumerate(codes)}
    return pd.DataFrame(columns | {"class": np.where(is_yes, "yes", "no")})


def three_sizes() -> dict[str, pd.DataFrame]:
    """A small, a usual and a tenfold table."""
    return {f"{rows:,} rows": usual(rows, seed=rows) for rows in (20, 700, 7000)}


def with_towns(towns: int, rows: int = 1500) -> pd.DataFrame:
    """The usual table, after a column that has very many values."""
    table = usual(rows)
    codes = np.random.RandomState(1).randint(towns, size=rows)
    table.insert(0, "town", [f"t{code}" for code in codes])
    return table
