"""Tries to break Mien: a week of random commands, and a fuzzer for each parser. See docs/robustness.md."""
