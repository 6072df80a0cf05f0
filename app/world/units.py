"""Compare units however they are written: m/s², m/s2 and m s^-2 are one. None is converted.

static/js/export/reader/units.js compares them in the same way.
"""

import re
from collections import Counter

from app.world.normal_form import as_on_keyboard

# Other ways to type a symbol. A name may also have capitals, or a plural's s.
SYMBOLS = {
    name: symbol
    for symbol, names in {
        "m": "metre meter",
        "g": "gram gramme",
        "s": "sec second",
        "min": "min minute",
        "h": "hr hour",
        "day": "day",
        "week": "week",
        "year": "yr year",
        "L": "l litre liter",
        "mL": "ml",
        "cL": "cl",
        "dL": "dl",
        "N": "newton",
        "J": "joule",
        "W": "watt",
        "V": "volt",
        "A": "amp ampere",
        "Ω": "ohm",
        "K": "kelvin",
        "Pa": "pascal",
        "Hz": "hertz",
        "mol": "mole",
        "°": "deg degree",
        "°C": "celsius degc",
        "°F": "fahrenheit degf",
        "%": "percent",
        "in": "inch inche",
        "ft": "foot feet",
        "mi": "mile",
        "lb": "lb",
        "€": "euro",
        "$": "dollar",
    }.items()
    for name in names.split()
}
PREFIXES = {"kilo": "k", "centi": "c", "milli": "m", "micro": "μ", "nano": "n", "mega": "M"}
# Names that open a puzzle with this unit, although they are not always the same as it.
OTHER_NAMES = {
    symbol: names.split("|")
    for symbol, names in {
        "£": "pound",
        "lb": "pound",
        "p": "pence",
        "¥": "yen|yuan",
        "₹": "rupee",
        "°C": "C|c|centigrade|degrees centigrade",
        "°F": "F|f",
        "%": "per cent",
        "C": "coulomb",
        "T": "tesla",
        "F": "farad",
        "t": "tonne",
        "ha": "hectare",
        "oz": "ounce",
        "yd": "yard",
        "mph": "mi/h",
        "kph": "km/h",
        "km/h": "kph",
        "cal": "calorie",
        "kcal": "kilocalorie",
        "rad": "radian",
        "dB": "decibel",
    }.items()
}
POWER_NAMES = {"²": ("square", "sq", "squared"), "³": ("cubic", "cu", "cubed")}
MAX_POWER = 4
SHORTEST_WORD = 5  # In a shorter symbol, such as mA or mmol, capitals count.

_FACTOR = re.compile(r"(/)|([0-9]*[^-+*/^·.() 0-9]+|[0-9]+)(?: ?\^ ?\(?)?(-?[0-9]+)?")


def unit_forms(unit: str) -> tuple[str, str]:
    """Return two normal forms. Units are the same if they have one in common.

    The first ignores the order of the factors, and the second the gaps between them, as in Nm.
    """
    factors = [name + (str(power) if power != 1 else "") for name, power in _powers(unit).items()]
    return " ".join(sorted(factors, key=lambda it: it.encode("utf-16-be"))), "".join(factors)


def spellings(unit: str) -> list[str]:
    """Return an author's unit, and the words in which players say it: cm² is square cm."""
    base, power = unit[:-1], unit[-1:].translate(_SUPERSCRIPTS)
    if power not in POWER_NAMES or not base[-1:].isalpha():
        return [unit, *OTHER_NAMES.get(unit, ())]
    *before, after = POWER_NAMES[power]
    return [unit, f"{base} {after}", *(f"{it} {base}" for it in before if base.isalpha())]


def _powers(unit: str) -> Counter[str]:
    """Everything after a slash divides, so J/kg K is J/(kg K)."""
    text = as_on_keyboard(re.sub("[º˚]", "°", unit)).replace(" per ", "/")
    text = re.sub("^1 ?/", "/", re.sub("[∙•]", "*", text).replace("∕", "/"))
    powers: Counter[str] = Counter()
    sign = 1
    for slash, name, power in _FACTOR.findall(text):
        if slash:
            sign = -1
        else:
            powers[_symbol(name)] += sign * int(power[:4] or 1)
    if "°" in powers and powers.keys() & {"°C", "°F"}:  # degrees Celsius
        del powers["°"]
    return powers


def _symbol(name: str) -> str:
    word = name.lower()
    for prefix, letter in [("", ""), *PREFIXES.items(), ("k", "k")]:
        rest = word.removeprefix(prefix) if len(name) > 2 else name
        for singular in (rest, rest.removesuffix("s")):
            if singular in SYMBOLS and word.startswith(prefix):
                return letter + SYMBOLS[singular]
    if len(name) >= SHORTEST_WORD:
        return word.removesuffix("s")
    return re.sub("^u(?=[mgsLAVFCH]$|mol$)", "μ", name)


_KNOWN = re.compile(
    "[pnμmcdhkMGT]?(?:[mgsLNJWVAΩKCFHT]|Pa|Hz|mol|eV|Wh|Ah|Nm|Bq|Sv|cal|bar|bit)|[kKMGT]B|ms|gm"
    "|min|h|day|week|year|°[CF]?|[%‰$£€¥₹]|in|ft|yd|mi|lb|oz|mph|kph|rpm|rad|atm|mmHg|psi|ppm|dB"
    "|ha|t|p|M|AU|ly|lx|cd|[кмс]?[мгсл]|ч|Н|Дж|к?Вт|В|А|Ом|Па|Гц"
)


def is_known_unit(unit: str) -> bool:
    """The h30 of 1h30 is none, since no unit has so high a power."""
    powers = _powers(unit).items()
    return bool(powers) and all(_KNOWN.fullmatch(it) and abs(n) <= MAX_POWER for it, n in powers)


_SUPERSCRIPTS = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "^")


def with_superscripts(unit: str) -> str:
    """Write m/s^2 as m/s²."""
    return re.sub(r"\^-?[0-9]+", lambda power: power[0].translate(_SUPERSCRIPTS), unit)
