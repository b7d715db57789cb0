"""The steps of growing a tree. `walk.py` puts them in order."""
