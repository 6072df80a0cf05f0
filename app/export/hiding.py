"""Keep answers and spoilers from whoever looks at the files. A determined player can undo it."""

import hashlib
import json

from app.world.answers import Accepted, AcceptedNumber, Answer
from app.world.near_misses import NearMiss
from app.world.normal_form import Rule

# Swaps each printable character with its opposite. Unlike a cipher's, the result still compresses.
OPPOSITES = {code: ord(" ") + ord("~") - code for code in range(ord(" "), ord("~") + 1)}


def data_script(data: object) -> str:
    """Write data as a script, since a page that is opened from disk can load nothing else."""
    scrambled = json.dumps(data, separators=(",", ":")).translate(OPPOSITES)
    return f"document.currentScript.scrambled = {json.dumps(scrambled)};\n"


def hashed_answer(answer: Answer, salt: str) -> dict[str, object]:
    """Return what it takes to judge a guess: a hash of each right text, and not the text."""
    return {
        "parts": [[hidden_accepted(each, salt) for each in part] for part in answer.parts],
        "mistakes": [
            {
                "accepted": [hidden_accepted(each, salt) for each in it.accepted],
                "isSlip": it.is_slip,
                "question": it.question,
                "field": it.field,
            }
            for it in answer.mistakes
        ],
        "hintCount": len(answer.hints),
        "sharedWords": [
            {
                "fields": shared.fields,
                "words": [[hidden_accepted(each, salt) for each in it] for it in shared.words],
            }
            for shared in answer.shared_words
        ],
        "questions": [hashed_answer(it, f"{salt} {n}") for n, it in enumerate(answer.questions)],
        "salt": salt,
        # These are in the order of the page, which shows them all.
        "bank": answer.bank,
        "optionTexts": answer.option_texts,
        "fieldLabels": answer.field_labels,
    }


def hidden_accepted(accepted: Accepted | AcceptedNumber | NearMiss, salt: str) -> dict[str, object]:
    if isinstance(accepted, NearMiss):
        hashes = sorted(digest(f"{salt}\n{each}") for each in accepted.patterns())
        return {"patterns": hashes, "rule": rule_data(accepted.rule), "start": accepted.start}
    if isinstance(accepted, Accepted):
        return {"hash": digest(f"{salt}\n{accepted.normal_form}"), "rule": rule_data(accepted.rule)}
    # A guess cannot be compared with a hash of a bound, so the bounds are only masked.
    # They are texts, since JavaScript would round long numbers.
    mask = int(digest(f"{salt}\n")[:16], 16)
    bounds = (*accepted.low.as_integer_ratio(), *accepted.high.as_integer_ratio())
    return {
        "bounds": [str(each ^ mask) for each in bounds],
        "units": sorted(digest(f"{salt}\n{unit}") for unit in accepted.units),
        "needsUnit": accepted.needs_unit,
        "thousands": accepted.thousands,
        "verdict": accepted.verdict,
    }


def rule_data(rule: Rule) -> dict[str, object]:
    return {
        "spelling": rule.spelling,
        "letters": rule.letters,
        "thousands": rule.thousands,
        "marks": rule.marks,
        "isFormula": rule.is_formula,
        "isList": rule.is_list,
        "articles": rule.articles,
    }


def digest(content: str | bytes) -> str:
    return hashlib.sha256(content.encode() if isinstance(content, str) else content).hexdigest()
