"""How fast each language is. Each module here that has `rows() -> Iterable[Row]` is one part of the table."""
