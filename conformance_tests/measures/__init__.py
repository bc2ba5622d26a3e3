"""How good the corpus is: the share of the core that it reaches, and of planted faults that it catches."""
