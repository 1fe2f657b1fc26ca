"""Builds a lexicon's `WordIndex`, a few milliseconds at a time. `kernel/index.py` explains it."""

import math
from collections.abc import Iterator
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from spacewar_arcade.engine.background import Steps
from spacewar_arcade.games.words.rules.letters import LONGEST_WORD
from spacewar_arcade.games.words.rules.lexicon import NO_WORD, ROOT, Lexicon, set_bits
from spacewar_arcade.games.words.search import dtypes, loading
from spacewar_arcade.games.words.search.dtypes import Records, WordIndex

# A filter's bits for each way to leave letters out of a word, by how many are left out. The more
# are left out, the more often another word has given the same key already.
_BITS_AN_ENTRY = (16, 10, 5)
# With these two limits, the index of the largest list that can be read stays under 150 MB.
_MOST_FILTER_BYTES = 24_000_000
_MOST_BUCKETS = 2**20  # in a section
_WORDS_A_STEP = 10_000

# An index lasts as long as the store remembers its lexicon.
_built = WeakKeyDictionary[Lexicon, WordIndex]()


def index_of(lexicon: Lexicon) -> Steps[WordIndex]:
    if lexicon not in _built:
        _built[lexicon] = yield from _build(lexicon)
    return _built[lexicon]


def _build(lexicon: Lexicon) -> Steps[WordIndex]:
    by_length = []
    for words in _words_by_length(lexicon):
        by_length.append(words)
        yield
    index = _empty_index([len(words) for words in by_length])
    for length, words in enumerate(by_length):
        _file_words(index, length, words)
        yield
        for first in range(0, len(words), _WORDS_A_STEP):
            loading.kernel().add_to_filters(index, words[first : first + _WORDS_A_STEP])
            yield
    return index


def _words_by_length(lexicon: Lexicon) -> Iterator[NDArray[np.uint8]]:
    """Yields the words of each length from 0 up, each as a row of its letters and its grade."""
    # These have an entry for each beginning of a word that is as long as the present length.
    nodes = np.array([ROOT])
    beginnings = np.zeros((1, 0), np.uint8)
    for _length in range(LONGEST_WORD + 1):
        grades = lexicon.grades[nodes]
        is_word = grades != NO_WORD
        yield np.column_stack([beginnings[is_word], grades[is_word]])
        shorter, letters = set_bits(lexicon.follows[nodes], len(lexicon.alphabet))
        nodes = lexicon.child[nodes[shorter], letters]
        beginnings = np.column_stack([beginnings[shorter], letters.astype(np.uint8)])


def _starts(sizes: Records) -> Records:
    """Returns where each stretch begins, when stretches of those sizes lie end to end."""
    starts: Records = np.cumsum(sizes).reshape(sizes.shape) - sizes
    return starts


def _filter_sizes(counts: list[int]) -> Records:
    """Returns the size of each filter in 64-bit blocks. The shape is (lengths, blanks)."""
    wanted_bits = np.zeros((len(counts), dtypes.FILTERS))
    for length, count in enumerate(counts):
        for blanks, bits_an_entry in enumerate(_BITS_AN_ENTRY):
            wanted_bits[length, blanks] = count * math.comb(length, blanks) * bits_an_entry
    # Smaller filters let more keys through that spell nothing, which only costs time.
    excess = max(1, wanted_bits.sum() / 8 / _MOST_FILTER_BYTES)
    sizes: Records = (wanted_bits / excess // 64).astype(np.int64) + 1
    return sizes


def _empty_index(counts: list[int]) -> WordIndex:
    """Lays out an index for that many words of each length."""
    words = np.array(counts)
    letters = words * (np.arange(len(counts)) + 1)  # Each word has a grade after its letters.
    buckets = np.clip(2 * words, 1, _MOST_BUCKETS)
    bucket_edges = buckets + 1  # One more number says where the last bucket ends.
    filter_sizes = _filter_sizes(counts)
    sections = np.zeros(len(counts), dtypes.SECTION)
    sections["words"] = words
    sections["first_word"] = _starts(words)
    sections["first_letter"] = _starts(letters)
    sections["buckets"] = buckets
    sections["first_bucket"] = _starts(bucket_edges)
    sections["filter_size"] = filter_sizes
    sections["filter_start"] = _starts(filter_sizes)
    return WordIndex(
        sections,
        filters=np.zeros(filter_sizes.sum(), np.int64),
        buckets=np.zeros(bucket_edges.sum(), np.int32),
        checks=np.zeros(words.sum(), np.uint32),
        letters=np.zeros(letters.sum(), np.uint8),
    )


def _file_words(index: WordIndex, length: int, words: NDArray[np.uint8]) -> None:
    """Puts the words of one length into their section, in the order of their buckets."""
    section = index.sections[length]
    keys = np.zeros(len(words), np.int64)
    for column in range(length):
        keys += dtypes.LETTER_KEYS[words[:, column]]
    bucket_of_word = loading.kernel().slot_of(keys, section["buckets"])
    order = np.argsort(bucket_of_word, kind="stable")
    bucket_ends = np.cumsum(np.bincount(bucket_of_word, minlength=section["buckets"]))
    _write(index.buckets, section["first_bucket"] + 1, bucket_ends)
    _write(index.checks, section["first_word"], keys[order].astype(np.uint32))
    _write(index.letters, section["first_letter"], words[order].ravel())


def _write(array: Records, start: int, values: Records) -> None:
    array[start : start + len(values)] = values
