"""The C API through ctypes, with every structure, number and signature read from its header."""

import ctypes
import re


class Binding:
    def __init__(self, header, library):
        code = re.sub(r"(?s)/\*.*?\*/", "", header.read_text("utf-8"))
        self.numbers = {name: int(value) for name, value in re.findall(r"MIEN_(\w+) = (-?\d+)", code)}
        self.types = {"bool": ctypes.c_bool, "double": ctypes.c_double, "char*": ctypes.c_char_p}
        self.types |= dict.fromkeys(["int32_t", *re.findall(r"typedef int32_t (\w+);", code)], ctypes.c_int32)
        self.types |= dict.fromkeys(["mien_tick", "mien_apply", "mien_each"], ctypes.c_void_p)
        for name, body in re.findall(r"typedef struct (\w+) \{(.*?)\}", code, re.S):
            lines = re.findall(r"(\w+\**) ([\w, ]+);", body.replace("const ", ""))
            fields = [(field, self.type(kind)) for kind, names in lines for field in names.split(", ")]
            self.types[name] = type(name, (ctypes.Structure,), {"_fields_": fields})
        self.library = ctypes.CDLL(str(library))
        self.parameters = {}
        for name, listed in re.findall(r"mien_status mien_(\w+)\((.*?)\);", code, re.S):
            self.parameters[name] = [tuple(one.split()[-2:]) for one in listed.split(",")]
            self.function(name).argtypes = [self.type(kind) for kind, _ in self.parameters[name]]

    def type(self, name):
        if name in self.types:
            return self.types[name]
        is_opaque = name.count("*") == 1 and name[:-1] not in self.types
        return ctypes.c_void_p if is_opaque else ctypes.POINTER(self.type(name[:-1]))

    def function(self, name):
        return getattr(self.library, f"mien_{name}")

    def __call__(self, name, *arguments):
        """Expects success. A last parameter that is left out is the result, and is returned."""
        function = self.function(name)
        given = [self._converted(value, kind) for value, kind in zip(arguments, function.argtypes, strict=False)]
        results = [kind._type_() for kind in function.argtypes[len(given) :]]
        assert function(*given, *results) == 0, name
        for result in results:
            if isinstance(result, ctypes.Structure):
                return result
            return result.contents if hasattr(result, "contents") else result.value

    def _converted(self, value, kind):
        if isinstance(value, list):
            return (kind._type_ * len(value))(*(self._converted(item, kind._type_) for item in value))
        if isinstance(value, tuple):
            return kind(*(self._converted(item, field[1]) for item, field in zip(value, kind._fields_, strict=True)))
        return value.encode() if isinstance(value, str) else value


def doubles(pointer, count):
    return ctypes.cast(pointer, ctypes.POINTER(ctypes.c_double))[:count]
