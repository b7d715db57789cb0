"""From named columns of text to a `Dataset`. Start with `infer.py`."""
