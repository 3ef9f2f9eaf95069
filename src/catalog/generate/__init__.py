"""Each module here turns the catalogue into one kind of file."""

MARK = "Generated from src/catalog by ./dev generate. Do not edit."
COLUMNS = 100
