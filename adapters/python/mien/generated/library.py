# Generated from the Haxe source. Do not edit.
"""The native library is named after its source, so a stale one is never loaded."""

FILE = "core-8f562d6f76ac7c33.so"
