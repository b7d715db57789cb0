"""All that reads what an earlier release has stored, with one file for each kind of thing.

`tests/data/stored/` has a sample of every format.
"""
