// Generated from mien/behaviour/WordLists.hx. Do not edit.

/** The commonest English words of each class, for the Tagger. */
export class WordLists {
  static PREPOSITIONS = "of in to for on with at from by about into over through between against "
    + "during without under around among across behind toward towards upon within near above below beyond despite "
    + "per via along onto off out up down after before since until as than like except outside inside throughout";
  static AUXILIARIES = "am is are was were be been being have has had having do does did will would "
    + "can could shall should may might must cannot aint dont doesnt didnt cant wont isnt";
  static DETERMINERS = "the a an this that these those some any no every each all another both either " + "neither";
  static POSSESSIVES = "my your his her its our their whose";
  static SUBJECTS = "i you he she it we they who u im";
  static PRONOUNS = "me him us them what which whom there mine yours ours hers theirs myself yourself "
    + "himself herself itself ourselves themselves something anything nothing everything someone anyone everyone "
    + "somebody anybody everybody nobody none whatever";
  static CONJUNCTIONS = "and or but nor if because while although though unless whether whereas";
  static INTERJECTIONS = "hello hi hey yes yeah oh please ok okay wow goodbye bye um uh er erm hmm";
  static NUMERALS = "zero one two three four five six seven eight nine ten eleven twelve fifteen "
    + "twenty thirty forty fifty sixty hundred thousand million billion";
  static ADVERBS = "so very just also now then here when where why how too again ever never always "
    + "often still even already soon quite rather almost perhaps maybe however away back well yet once ago else "
    + "together instead far later sometimes anyway ahead therefore thus somewhere anywhere everywhere indeed "
    + "twice pretty";
  static ADJECTIVES = "good great new old other many much more most few less best better bad worse "
    + "worst big small large little long short high low first last next same own sure right wrong nice happy "
    + "sorry easy hard early late young real true false free full ready clear clean safe busy quick fast slow hot "
    + "cold warm strong weak heavy dark deep wide main major several such likely friendly lovely daily different "
    + "important recent current excellent urgent public private certain fine poor rich cheap fresh second third "
    + "red green blue black white yellow amazing interesting able whole entire simple similar special local "
    + "military perfect possible due top huge glad afraid dead close open";

  /** Verbs that are seldom anything else, then the forms that no ending gives away. */
  static VERBS = "get go know think take see come want make give tell say find let ask seem feel try "
    + "leave keep put become begin bring believe happen provide sit lose pay meet include continue learn "
    + "understand speak read allow add spend grow win remember consider appear buy wait serve die send expect "
    + "build remain suggest raise sell require decide explain develop carry receive agree eat choose write hear "
    + "recommend thank enjoy arrive follow create join teach discuss attach prefer apply avoid prepare forget "
    + "sing confirm improve reduce suppose wonder got went gone goes knew known thought took taken saw seen came "
    + "made gave given told said found felt left kept became began begun brought sat lost paid met understood "
    + "spoke spoken spent grew grown won bought sent built sold ate chose wrote written heard done ran held stood "
    + "fell broke broken drove caught taught meant led flew forgot shown";

  /** Words that are as often nouns as verbs. */
  static EITHER = "need use work call look help start show play run move live hold turn love hope "
    + "change stop talk walk stay check visit watch set cut offer plan return report support answer order cost "
    + "mean end wish drive pick contact review sound care break fall pass reach kill sign fly land attack "
    + "increase study travel cause guess stand drink";

  /** Nouns whose endings would mislead. */
  static NOUNS = "thing morning evening building meeting king spring wedding ceiling family supply "
    + "ally july italy speed bed animal hospital signal proposal arrival approval capital material table music "
    + "traffic topic people time thanks";

  /** Common in other languages that use Latin letters, and rare in English. */
  static FOREIGN = "el los las que y es por una con de la en del hola gracias der das und ist ich nicht "
    + "ein sie zu wir guten danke le les et est je vous pas une bonjour merci il che di sono ciao grazie het een "
    + "och jag nie se";
}
