# Generated from mien/behaviour/Tagger.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import support
from ..rig.words import Words
from . import word_lists
from .word_class import WordClass

if TYPE_CHECKING:
    from .token import Token


class Tagger:
    """Gives English words their classes: from short lists, then from their endings, then from their neighbours."""

    __slots__ = ("classes", "is_rare", "_known", "_known_classes", "_verbs", "_either", "_subjects", "_possessives",
        "_copulas", "_perfects", "_adjective_endings")

    def __init__(self) -> None:
        self.classes: list[WordClass] = []
        # Whether each word is in none of the lists.
        self.is_rare: list[bool] = []
        self._known: list[str] = []
        self._known_classes: list[WordClass] = []
        self._verbs = Words.split(word_lists.VERBS)
        self._either = Words.split(word_lists.EITHER)
        self._subjects = Words.split(word_lists.SUBJECTS)
        self._possessives = Words.split(word_lists.POSSESSIVES)
        self._copulas = Words.split("am is are was were be been being 'm 're 's")
        self._perfects = Words.split("have has had having 've")
        self._adjective_endings = Words.split("ful ous ive able ible less ical ial ual nal ral tal ic ish iest")
        self._learn(word_lists.PREPOSITIONS, WordClass.PREPOSITION)
        self._learn(word_lists.AUXILIARIES, WordClass.AUXILIARY)
        self._learn(word_lists.DETERMINERS, WordClass.DETERMINER)
        self._learn(word_lists.SUBJECTS + " " + word_lists.POSSESSIVES + " " + word_lists.PRONOUNS, WordClass.PRONOUN)
        self._learn(word_lists.CONJUNCTIONS, WordClass.CONJUNCTION)
        self._learn("not", WordClass.PARTICLE)
        self._learn(word_lists.INTERJECTIONS, WordClass.INTERJECTION)
        self._learn(word_lists.NUMERALS, WordClass.NUMERAL)
        self._learn(word_lists.ADVERBS, WordClass.ADVERB)
        self._learn(word_lists.ADJECTIVES, WordClass.ADJECTIVE)
        self._learn(word_lists.NOUNS, WordClass.NOUN)

    def tag(self, tokens: list[Token]) -> None:
        """Fills `classes` and `is_rare`, with one entry for each token."""
        for token in tokens:
            is_listed = (token.base in self._known or Tagger._is_form_of(token, self._verbs)
                or Tagger._is_form_of(token, self._either))
            self.is_rare.append(not is_listed)
            self.classes.append(self._alone(token))
        for i in range(len(tokens)):
            settled = self._among(tokens, i)
            self.classes[i] = settled

    def is_english(self, tokens: list[Token]) -> bool:
        """Whether enough of the tokens that it has tagged are English. A few words that tell nothing are."""
        foreign = Words.split(word_lists.FOREIGN)
        score = 0.8
        for i in range(len(tokens)):
            if not tokens[i].is_ascii or tokens[i].base in foreign:
                score -= 1.0
            elif not self.is_rare[i] and tokens[i].length > 1:
                score += 1.0 if tokens[i].length > 2 else 0.5
            elif self.classes[i] != WordClass.NUMERAL:
                score -= 0.15
        return score >= 0.0

    def _learn(self, words: str, word_class: WordClass) -> None:
        for word in Words.split(words):
            self._known.append(word)
            self._known_classes.append(word_class)

    @staticmethod
    def _is_form_of(token: Token, words: list[str]) -> bool:
        return token.base in words or (token.is_inflected and (token.stem in words or token.stem + "e" in words))

    def _alone(self, token: Token) -> WordClass:
        """The likeliest class of a word by itself."""
        index = support.index_of(self._known, token.base)
        if index >= 0:
            return self._known_classes[index]
        if token.is_number:
            return WordClass.NUMERAL
        if Tagger._is_form_of(token, self._verbs):
            return WordClass.VERB
        if token.is_name:
            return WordClass.NOUN
        if token.ends_with("ly"):
            return WordClass.ADVERB
        if token.ends_with("ed") or token.ends_with("ing") or token.ends_with("ize") or token.ends_with("ify"):
            return WordClass.VERB
        for ending in self._adjective_endings:
            if token.ends_with(ending) and token.base not in self._either:
                return WordClass.ADJECTIVE
        return WordClass.NOUN

    def _among(self, tokens: list[Token], i: int) -> WordClass:
        """The class of a word, given those settled before it and the likeliest of those after."""
        token = tokens[i]
        own = self.classes[i]
        next = WordClass.CONJUNCTION if token.is_last or i + 1 == len(tokens) else self.classes[i + 1]
        is_before_nominal = next == WordClass.NOUN or next == WordClass.ADJECTIVE or next == WordClass.NUMERAL
        is_before_subject = next == WordClass.PRONOUN and tokens[i + 1].base in self._subjects
        is_before_object = next == WordClass.DETERMINER or next == WordClass.PRONOUN

        # Adverbs and "not" are looked past: "will not really matter".
        at = i - 1
        while (at >= 0 and i - at < 4 and not tokens[at].is_last
                and (self.classes[at] == WordClass.ADVERB or tokens[at].base == "not")):
            at -= 1
        is_first = at < 0 or tokens[at].is_last
        before = WordClass.CONJUNCTION if is_first else self.classes[at]
        previous = "" if is_first else tokens[at].base if tokens[at].clitic == "" else tokens[at].clitic
        is_in_phrase = (at == i - 1 and (before == WordClass.DETERMINER or before == WordClass.ADJECTIVE
            or previous in self._possessives or (before == WordClass.NOUN and previous == "'s")))
        is_modal = before == WordClass.AUXILIARY and previous not in self._copulas and previous not in self._perfects
        wants_verb = (is_modal or before == WordClass.PARTICLE or previous == "'ll" or previous == "'d"
            or previous == "please" or (previous in self._subjects and not self._is_object(tokens, at)))

        if token.base == "to":
            return WordClass.PARTICLE if self._opens_infinitive(tokens, i, next) else own
        match own:
            case WordClass.NOUN:
                if is_in_phrase or token.is_name or before == WordClass.PREPOSITION or token.base in self._known:
                    return own
                is_either = not self.is_rare[i]
                may_open = before == WordClass.CONJUNCTION or before == WordClass.NOUN or before == WordClass.PRONOUN
                takes_object = is_before_object and not is_before_subject and (is_either or before != WordClass.NOUN)
                is_likely = is_either and (before == WordClass.PRONOUN or (is_first and not token.is_last))
                return WordClass.VERB if wants_verb or is_likely or (may_open and takes_object) else own
            case WordClass.VERB:
                if (not is_in_phrase or (not self.is_rare[i] and not token.is_inflected
                        and Tagger._is_form_of(token, self._verbs)) or previous == "that"):
                    return own
                return ((WordClass.ADJECTIVE if next == WordClass.NOUN else own)
                    if token.ends_with("ed") else WordClass.NOUN)
            case WordClass.ADJECTIVE:
                return WordClass.VERB if wants_verb and is_before_object else own
            case WordClass.PREPOSITION:
                if token.base == "like" and wants_verb:
                    return WordClass.VERB
                is_clause = is_before_subject and tokens[i + 1].base != "you" and tokens[i + 1].base != "it"
                return WordClass.CONJUNCTION if is_clause else own
            case WordClass.AUXILIARY:
                if token.base in self._perfects:
                    return (own if next == WordClass.VERB or next == WordClass.AUXILIARY or next == WordClass.ADVERB
                        or next == WordClass.PARTICLE or is_before_subject or token.clitic != "" else WordClass.VERB)
                is_do = token.base == "do" or token.base == "does" or token.base == "did"
                helps = token.clitic != "" or next == WordClass.PARTICLE or is_before_subject
                return WordClass.VERB if is_do and not helps else own
            case WordClass.DETERMINER:
                if token.base == "that" and (is_before_object or (before == WordClass.VERB and is_before_nominal)):
                    return WordClass.CONJUNCTION
                can_stand_alone = (token.base == "that" or token.base == "this" or token.base == "these"
                    or token.base == "those")
                return WordClass.PRONOUN if can_stand_alone and (not is_before_nominal or token.clitic != "") else own
            case _:
                return own

    def _is_object(self, tokens: list[Token], i: int) -> bool:
        """Whether the "you" or "it" there follows a verb or a preposition."""
        return (i > 0 and not tokens[i - 1].is_last and (tokens[i].base == "you" or tokens[i].base == "it")
            and (self.classes[i - 1] == WordClass.VERB or self.classes[i - 1] == WordClass.PREPOSITION))

    def _opens_infinitive(self, tokens: list[Token], i: int, next: WordClass) -> bool:
        """Whether the "to" there belongs to a verb."""
        if next != WordClass.NOUN:
            return (next == WordClass.AUXILIARY or next == WordClass.ADVERB
                or (next == WordClass.VERB and not tokens[i + 1].ends_with("ing")))
        return not tokens[i + 1].is_name and not tokens[i + 1].is_inflected and tokens[i + 1].base not in self._known
