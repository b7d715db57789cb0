"""What an explanation is made of: blocks, formulas and drawings. Numbers are rounded only here."""
