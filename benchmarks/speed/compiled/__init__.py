"""The programs that time C++ and C#, and the hand-written controllers that they are held against."""
