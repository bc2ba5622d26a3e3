# Generated from mien/behaviour/WordClass.hx. Do not edit.

from enum import IntEnum


class WordClass(IntEnum):
    """A part of speech, after Universal Dependencies. Names count as nouns, and "to" before a verb as a particle."""

    NOUN = 0
    VERB = 1
    ADJECTIVE = 2
    ADVERB = 3
    NUMERAL = 4
    INTERJECTION = 5
    PREPOSITION = 6
    AUXILIARY = 7
    DETERMINER = 8
    PRONOUN = 9
    CONJUNCTION = 10
    PARTICLE = 11


WORD_CLASS_BY_VALUE = {member.value: member for member in WordClass}
