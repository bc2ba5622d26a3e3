# Generated from mien/speech/Viseme.hx. Do not edit.

from enum import IntEnum


class Viseme(IntEnum):
    """The 15 Oculus mouth shapes, in the order of their channels."""

    SIL = 0
    PP = 1
    FF = 2
    TH = 3
    DD = 4
    KK = 5
    CH = 6
    SS = 7
    NN = 8
    RR = 9
    AA = 10
    E = 11
    I = 12
    O = 13
    U = 14


VISEME_BY_VALUE = {member.value: member for member in Viseme}
