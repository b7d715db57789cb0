"""The short lessons."""
