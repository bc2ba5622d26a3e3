# Generated from the Haxe source. Do not edit.
"""The native library is named after its source, so a stale one is never loaded."""

FILE = "core-424d5b237373e3f1.so"
