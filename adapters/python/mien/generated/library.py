# Generated from the Haxe source. Do not edit.
"""The native library is named after its source, so a stale one is never loaded."""

FILE = "core-156be3b8d4aa1526.so"
