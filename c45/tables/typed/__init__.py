"""Counts that are typed as an exercise prints them."""
