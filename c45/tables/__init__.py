"""From files to a `Dataset`. Start at `reader.py`."""
