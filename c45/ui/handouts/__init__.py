"""The tabs of Handouts."""
