# Generated from the Haxe source. Do not edit.
"""The native library is named after its source, so a stale one is never loaded."""

FILE = "core-b2b478058bd4db40.so"
