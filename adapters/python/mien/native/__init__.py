"""The native back end: the generated C++ core, behind the classes of the pure one."""
