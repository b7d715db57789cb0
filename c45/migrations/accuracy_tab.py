"""Links to Predict's Accuracy tab, which is now the Evaluate page."""

from collections.abc import Mapping

KEYS = ("test", "folds", "share", "fold_seed", "positive", "cell", "roc")


def upgraded(page: str, query: Mapping[str, str]) -> tuple[str, dict[str, str]]:
    """The page that a link now leads to, and its query there."""
    found = dict(query)
    prefix = "" if page == "predict" else "predict."
    was_open = found.get(f"{prefix}tab") == "accuracy"
    if was_open:
        del found[f"{prefix}tab"]
    for key in (*KEYS, "validate") if was_open else KEYS:
        if prefix + key in found:
            found[f"evaluate.{key}"] = found.pop(prefix + key)
    if not (was_open and page == "predict"):
        return page, found

    if "evaluate.roc" in found:
        found["evaluate.tab"] = "roc"
    return "evaluate", {_on_evaluate(key): text for key, text in found.items()}


def _on_evaluate(key: str) -> str:
    """Only the open page's keys go without the page's name."""
    if key in ("rules", "rule") or key.startswith("case."):
        return f"predict.{key}"
    return key.removeprefix("evaluate.")
