"""What a file does not say: where its table is, and what each column holds."""
