"""Reads WordNet's senses, and tells which of them a child should not be shown."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

PARTS = {"noun": "n", "verb": "v", "adj": "a", "adv": "r"}
Key = tuple[str, str]  # a part of speech's letter, and an offset in WordNet 3.0

_USAGE, _TOPIC, _KIND_OF = ";u", ";c", "@"
_UNFIT_USAGES = {"06717170": "disparagement", "06718862": "slur", "07124340": "obscenity"}
# These, and whatever is a kind of them or has them for its topic.
_UNFIT_KINDS = {
    ("n", "00844254"): "sexual activity",
    ("n", "07487955"): "sexual desire",
    ("n", "14037619"): "sexual arousal",
    ("n", "04689834"): "sexual attraction",
    ("n", "05514081"): "genitalia",
    ("n", "10485440"): "prostitute",
    ("n", "00748155"): "prostitution",
    ("n", "00747215"): "pornography",
    ("n", "10257647"): "libertine",
    ("n", "10419047"): "pervert",
    ("n", "10584973"): "sex offender",
    ("n", "00774107"): "sexual assault",
    ("n", "03096593"): "contraceptive",
    ("n", "14133159"): "venereal disease",
    ("n", "09952393"): "concubine",
    ("n", "03808564"): "narcotic",
    ("n", "03097890"): "controlled substance",
    ("n", "03479647"): "hallucinogen",
    ("n", "10036266"): "drug user",
    ("n", "05646218"): "mental retardation",
    ("v", "01428871"): "copulate",
}
_UNFIT_GLOSS = re.compile(
    r"""
    # How a word is meant
      (offensive|obscene|disparaging|derogatory|pejorative|vulgar|insulting|contemptuous|slang)
      \ (terms?|names?|slang|words?|reference|expression|epithet) | \bslur\) | term\ of\ abuse
    | \((offensive|derogatory|pejorative|vulgar) | (disparagingly|offensively|pejoratively)\)
    | (used|considered|regarded\ as|often|sometimes|now)\ (offensive|derogator|disparag|pejorativ)
    # Sex
    | \b(sex|\w+sexual|erot|homoerot|copulat|coit|intercourse|genital|penis
    | penile|phall|vagin|vulva|clitor|testi[cs]le|testes|testis|scrot|semen|sperm|ejaculat|orgasm
    | masturbat|foreskin|prepuce|pubic|pubes|erection\b.*\b(male|blood)|libid|lust(s|ful\w*)?\b
    | lewd|lecher|lasciv|licentious|salacious|prurien|bawdy|carnal|wanton|promiscu|seduc|aphrodisi
    | prostitut|whore|harlot|brothel|pimp|porn|obscen|striptease|fornicat|adulter(y|er|ess|ous)
    | incest|sodom|rapist|raped|raping|ravish|molest|castrat|venereal|contracepti|virgin(s|ity)?\b
    | chastity|unchaste|debauch|voluptu|buxom|bosomy|curvaceous|orgy|orgies|concubine|lovemaking
    | make\ love|makes\ love|making\ love|extramarital|perver(t|sion)s?\b|sadis|masochis|dissolute
    | sensual|amorous|fondl|caress|flirt|indecen|nudity|nakedness|breasts|lover\ who|'s\ lover
    | amyl\ nitr|abortion|groupie|erectile|bosomed|large\ bosom|developed\ buttocks)
    | naked\ (human|boy|through) | stark\ naked
    | (loose|immoral|ugly|unattractive|slovenly|untidy|ill-tempered|scolding|nagging|malicious)
      \ [^;]{0,24}\b(woman|women|girl) | effemina | unmanly | womanish | woman's\ breast
    | (vulgar\ shrew|feeble\ old\ woman|dismissive\ term|extremely\ ugly)
    # Cruelty, self-harm and filth
    | \b(suicid|tortur(e|ing)\b|disembowel|(kill|killing|kills)\ (your|one|him|her)self)
    | eating\ (of\ )?(feces|excrement)
    # Drugs
    | inject\ into\ the\ vein
    | \b(heroin|cocaine|marijuana|cannabis|hashish|opium|(meth)?amphetamine|narcotic|hallucinogen
    | psychedelic|psychoactive|street\ names?|LSD)s?\b | (illegal|illicit|recreational)\w*\ drug
    | drug\ (addict|user|dealer|of\ abuse) | (take|taking|inject|inhal|snort)\w*\ (\w+\ )?drugs
    # Old words for people, which now demean
    | \b(retard(ed|ation)\b|subnormal|feebleminded|feeble-minded|imbecil|idio(t|cy)|moron|cretin
    | mental(ly)?\ (deficien|defective|age)|negro|mulatto|mongol(oid|ism)|half-breed|crippled?s?\b
    | insane\ person|mixed\ racial|lunatic|deformed\ person|savages
    | (primitive|uncivilized)\ (people|person|tribe)|bitch)
    """,
    re.VERBOSE | re.IGNORECASE,
)
_HARMLESS = re.compile(r"virgin (islands|mary)|\bsext(ant|et|ill|upl|on)|carnallite", re.IGNORECASE)
# A people's name, or an insult, in a sense that takes it for something else.
_UNFIT_SPELLINGS = {"gypsy", "gipsy", "pygmy", "pigmy", "lunatic"}
_NEEDLESS = re.compile(r" (of either sex|(of|in) both sexes|regardless of sex or age)")


@dataclass(frozen=True)
class Sense:
    spellings: frozenset[str]
    gloss: str  # without its examples
    pointers: tuple[tuple[str, Key], ...]


def rows(path: Path) -> Iterator[str]:
    return (line for line in path.read_text("latin-1").splitlines() if not line.startswith(" "))


def read_senses(folder: Path) -> dict[Key, Sense]:
    senses = {}
    for part, letter in PARTS.items():
        for row in rows(folder / f"data.{part}"):
            head, gloss = row.split(" | ", 1)
            fields = head.split()
            words = fields[4 : 4 + 2 * int(fields[3], 16) : 2]
            pointers = re.findall(r" (\S\S?) (\d{8}) ([nvar])", head)
            senses[letter, fields[0]] = Sense(
                frozenset(word.split("(")[0] for word in words) - _UNFIT_SPELLINGS,
                _NEEDLESS.sub("", re.split(r'[;:]? *"', gloss)[0].strip().replace("`", "'")),
                tuple((kind, (to, offset)) for kind, offset, to in pointers),
            )
    return senses


def is_unfit(senses: dict[Key, Sense], key: Key) -> bool:
    sense = senses[key]
    return (
        any(kind == _USAGE and to[1] in _UNFIT_USAGES for kind, to in sense.pointers)
        or _is_of_unfit_kind(senses, key)
        or any(kind == _TOPIC and _is_of_unfit_kind(senses, to) for kind, to in sense.pointers)
        or bool(_UNFIT_GLOSS.search(_HARMLESS.sub("", sense.gloss)))
    )


def _is_of_unfit_kind(senses: dict[Key, Sense], key: Key, depth: int = 20) -> bool:
    """The depth is limited because two of WordNet's verbs are kinds of each other."""
    above = (to for kind, to in senses[key].pointers if kind == _KIND_OF and depth)
    return key in _UNFIT_KINDS or any(_is_of_unfit_kind(senses, to, depth - 1) for to in above)
