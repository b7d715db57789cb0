"""The two tabs of the Practice page."""
