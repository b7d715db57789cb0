"""Steps as a script, and in `browser/` the code that plays it. Start at `script.py`.

Python works out every figure and writes every piece of markup. The browser shows and moves them.
"""
