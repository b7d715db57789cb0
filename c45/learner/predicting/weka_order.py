"""The order in which Weka puts a table's rows, so that its folds can be dealt to the row."""

from collections.abc import Iterator

MULTIPLIER = 0x5DEECE66D
STATES = 2**48
DRAWS = 2**31


def java_random(seed: int) -> Iterator[int]:
    """The 31-bit numbers of Java's `Random`."""
    state = (seed ^ MULTIPLIER) % STATES
    while True:
        state = (state * MULTIPLIER + 11) % STATES
        yield state >> 17


def number_below(n: int, draws: Iterator[int]) -> int:
    """Java's `nextInt(n)`. It passes over the highest draws, which would favour small numbers."""
    is_power_of_two = n.bit_count() == 1
    if is_power_of_two:
        return n * next(draws) // DRAWS
    return next(bits % n for bits in draws if bits - bits % n + n <= DRAWS)


def shuffled(count: int, seed: int) -> list[int]:
    draws = java_random(int(seed))
    rows = list(range(count))
    for place in range(count - 1, 0, -1):
        other = number_below(place + 1, draws)
        rows[place], rows[other] = rows[other], rows[place]
    return rows


def gathered(rows: list[int], labels: list[int]) -> list[int]:
    """The rows, class by class. The exchanges disturb the later ones, so this is no stable sort."""
    rows = rows.copy()
    end = 1  # of the rows that are gathered
    while end < len(rows):
        label = labels[rows[end - 1]]
        for place in range(end, len(rows)):
            if labels[rows[place]] == label:
                rows[end], rows[place] = rows[place], rows[end]
                end += 1
        end += 1
    return rows
