"""The steps of pruning a tree. `walk.py` puts them in order."""
