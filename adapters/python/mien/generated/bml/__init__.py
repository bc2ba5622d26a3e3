# Generated from the Haxe source. Do not edit.
