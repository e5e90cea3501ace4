"""Ids for documents and patients that are the same in every run with one key."""

from deidrules.known.patients import patient_key
from deidrules.surrogates.key import Key

_HEX_DIGITS = 20


def pseudonyms(key: Key, document: str, patient: str | None, use: int = 1) -> tuple[str, str | None]:
    """The document's and the patient's. Their first letter keeps a spreadsheet from taking them for numbers."""

    def of(letter: str, *names: str) -> str:
        return letter + key.derive("pseudonym", letter, *names).secret.hex()[:_HEX_DIGITS]

    owner = patient_key(patient) if patient else ""
    return of("D", owner, document, str(use)), of("P", owner) if patient else None
