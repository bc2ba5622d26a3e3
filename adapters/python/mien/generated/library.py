# Generated from the Haxe source. Do not edit.
"""The native library is named after its source, so a stale one is never loaded."""

FILE = "core-0c677ea9de383334.so"
