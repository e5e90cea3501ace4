"""Decides, from name counts and word frequencies, which words are ordinary and which names are ambiguous.

No name is ever deleted for being a word. The packs call a name *clear* when it is no ordinary or medical
word, *ambiguous* when it is listed so here, and otherwise a word that needs a strong cue.
"""

from collections import Counter
from math import log

from deidrules.text.tokens import fold
from tools.gazetteers.languages import LANGUAGES

UNSEEN = -21.0  # the log probability of a word that the frequency lists lack
GERMAN = LANGUAGES["german"]
SPELLINGS = str.maketrans(GERMAN["spellings"])


def capital_lead(word: str, probability: dict[str, float]) -> float:
    """How much more often the word is capitalised than not, as a logarithm."""
    return probability.get(word.capitalize(), UNSEEN) - probability.get(word, UNSEEN)


def english_words(dictionary: set[str], probability: dict[str, float], proper: Counter[str]) -> set[str]:
    """Dictionary words and frequent informal ones, less those that are mostly a name or a place."""
    informal = {w for w, p in probability.items() if w.islower() and w.isascii() and p > -15.5 and w not in proper}
    words = {word for word in informal if capital_lead(word, probability) < -1.5}
    for word in dictionary:
        lead = capital_lead(word, probability)
        if not (lead > 0.9 and proper[word] >= 1500) and not (lead > 2.0 and proper[word] >= 100):
            words.add(word)
    return {word for word in words if len(word) > 1}


def ambiguous_english_names(
    words: set[str], probability: dict[str, float], given: Counter[str], surnames: Counter[str]
) -> set[str]:
    """Words that many people bear, set against how common the word is."""
    ambiguous = set()
    for word in words:
        bearers = given[word] + surnames[word]
        if given[word] >= 5000 or (bearers >= 600 and log(bearers) - probability.get(word, UNSEEN) > 18.8):
            ambiguous.add(word)
    return ambiguous


def spelt_out(word: str) -> str:
    return fold(word.lower().translate(SPELLINGS))


def german_words(probability: dict[str, float], proper: set[str], marked_as_words: set[str]) -> set[str]:
    """Frequent words that are no names. Every noun is capitalised, so a rarer one must show an inflection."""
    words = set()
    for word, chance in probability.items():
        lower = word.lower()
        if chance < -17.3 or len(word) < 2 or not (word.islower() or word.istitle()) or not fold(word).isascii():
            continue
        if fold(word) in proper or spelt_out(word) in proper:
            ordinary = spelt_out(word) in marked_as_words and chance > -16
        elif word.islower():
            ordinary = capital_lead(word, probability) < 0
        else:
            forms = [word + ending for ending in GERMAN["endings_to_add"]]
            forms += [word.removesuffix(ending) for ending in GERMAN["endings_to_remove"] if word.endswith(ending)]
            ordinary = chance > -13 or len(word) >= 11 or any(form in probability for form in forms)
        if ordinary:
            words.add(lower)
    return words


def ambiguous_german_names(
    words: set[str], probability: dict[str, float], given: Counter[str], surnames: Counter[str]
) -> set[str]:
    """US counts stand in for German ones; the pack adds its own list of common surnames."""
    ambiguous = set()
    for word in words:
        bearers = max(given[spelt_out(word)], surnames[spelt_out(word)], surnames[fold(word)])
        chance = max(probability.get(word, UNSEEN), probability.get(word.capitalize(), UNSEEN))
        common = given[spelt_out(word)] >= 2000 or (bearers >= 1000 and log(bearers) - chance > 20)
        if common and capital_lead(word, probability) > 0:
            ambiguous.add(word)
    return ambiguous


def spanish_words(dictionary: set[str], probability: dict[str, float], proper: set[str]) -> set[str]:
    """The dictionary has no inflections, so words seen in lower case add them. A name must be frequent as a word."""
    words = set()
    for word in dictionary | {word for word, chance in probability.items() if chance > -17.5 and word.islower()}:
        lead, chance = capital_lead(word, probability), probability.get(word, UNSEEN)
        if fold(word) in proper:
            ordinary = (lead < -0.7 and chance > -15) or (word in dictionary and lead < 1 and chance > -13)
        else:
            ordinary = word in dictionary or lead < 0
        if ordinary and len(word) > 1 and fold(word).isascii():
            words.add(word)
    return words


def ambiguous_spanish_names(
    words: set[str], probability: dict[str, float], given: Counter[str], surnames: Counter[str]
) -> set[str]:
    """US counts stand in for Spanish ones, so a name must also be capitalised often in Spanish text."""
    borne = {word for word in words if given[fold(word)] + surnames[fold(word)] >= 1000}
    return {word for word in borne if capital_lead(word, probability) > -2 and probability.get(word, UNSEEN) < -8}
