"""Ways to cut a grown tree back: one file for each. `learn.py` lists them."""
