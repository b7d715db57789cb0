"""The short lessons. Every figure in them comes from running the learner."""
