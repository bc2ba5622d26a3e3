"""What Python is held against: the same bake in C++, and Haxe's own Python output."""
