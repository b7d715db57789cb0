"""What a visitor has chosen, and what has been worked out for them."""
