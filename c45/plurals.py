"""A number with its noun, for plain strings. Sentences with spans use `text.counted`."""


def count_of(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or f'{one}s'}"
