"""Looks up the words that some letters and blanks spell, in any order.

The words of one length are a section of the `WordIndex`. In it they lie in buckets by their key,
which is the same for all anagrams. A section also has Bloom filters, of its words' keys and of
their keys with any one and any two letters left out. So one read tells that some letters spell
nothing, even with two blanks, and that is the usual answer. `dtypes` explains the terms.
"""

from spacewar_arcade.games.words.search.dtypes import (
    FILTERS,
    LETTER_KEYS,
    MEMOS,
    ROOM_FOR_MEMOS,
    WordIndex,
)
from spacewar_arcade.games.words.search.kernel.bit_masks import (
    count_bits,
    lowest_bit,
    without_lowest_bit,
)
from spacewar_arcade.games.words.search.kernel.jit import Array, Record, inlined, inner

_LOW_32_BITS = 2**32 - 1
_MOST_BLANKS_TO_CHOOSE = 4  # With more, it is quicker to try every word of the length.
_NO_KEY = -1
_READS_A_STEP = 4  # Reading a filter this many times is about one step of effort.


@inlined
def slot_of(key: int, slots: int) -> int:
    """Spreads keys evenly over that many slots, by their high bits."""
    return (((key >> 26) & _LOW_32_BITS) * slots) >> 32


@inlined
def _filter_block(section: Record, key: int, blanks: int) -> int:
    return int(section.filter_start[blanks] + slot_of(key, section.filter_size[blanks]))


@inlined
def _filter_bits(key: int) -> int:
    """Returns the three bits that a key sets in its block, which its low bits choose."""
    return 1 << (key & 63) | 1 << (key >> 6 & 63) | 1 << (key >> 12 & 63)


@inlined
def _add(index: WordIndex, section: Record, key: int, blanks: int) -> None:
    index.filters[_filter_block(section, key, blanks)] |= _filter_bits(key)


@inner
def add_to_filters(index: WordIndex, word: Array) -> None:
    """Adds a word, which is a row of its letters and its grade."""
    length = len(word) - 1
    section = index.sections[length]
    key = 0
    for n in range(length):
        key += LETTER_KEYS[word[n]]
    _add(index, section, key, 0)
    for first in range(length):
        less_one = key - LETTER_KEYS[word[first]]
        _add(index, section, less_one, 1)
        for second in range(first):
            _add(index, section, less_one - LETTER_KEYS[word[second]], 2)


@inlined
def may_spell(index: WordIndex, section: Record, key: int, blanks: int) -> bool:
    """Returns False only if those letters and blanks spell no word of the section."""
    if blanks >= FILTERS:
        return True
    bits = _filter_bits(key)
    return bool(index.filters[_filter_block(section, key, blanks)] & bits == bits)


@inlined
def forget_lookups(work: Record) -> None:
    work.listed = 0
    for memo in range(MEMOS):
        work.memo_key[memo] = _NO_KEY


@inlined
def look_up(
    game: Record, index: WordIndex, work: Record, words: Array, length: int, key: int, blanks: int
) -> tuple[int, int]:
    """Returns the stretch of `words` that lists what those letters and blanks spell.

    It may have other words too. Spans through the same letters ask the same, so answers are kept.
    """
    asked = key + blanks
    memo = asked & (MEMOS - 1)
    if work.memo_key[memo] != asked:
        if work.listed > ROOM_FOR_MEMOS:
            forget_lookups(work)
        work.memo_key[memo] = asked
        work.memo_start[memo] = work.listed
        if blanks == 0:
            _list_anagrams(index, work, words, length, key)
        elif blanks <= _MOST_BLANKS_TO_CHOOSE:
            _list_with_blanks(game, index, work, words, length, key, blanks)
        else:
            _list_section(index, work, words, length)
        work.memo_end[memo] = work.listed
    return work.memo_start[memo], work.memo_end[memo]


@inlined
def _list_anagrams(index: WordIndex, work: Record, words: Array, length: int, key: int) -> None:
    section = index.sections[length]
    bucket = section.first_bucket + slot_of(key, section.buckets)
    for word in range(index.buckets[bucket], index.buckets[bucket + 1]):
        is_anagram = index.checks[section.first_word + word] == key & _LOW_32_BITS
        if is_anagram and work.listed < len(words):
            words[work.listed] = section.first_letter + word * (length + 1)
            work.listed += 1
    work.effort += 2


@inner
def _list_section(index: WordIndex, work: Record, words: Array, length: int) -> None:
    section = index.sections[length]
    for word in range(section.words):
        words[work.listed] = section.first_letter + word * (length + 1)
        work.listed += 1


@inlined
def _letters_for_a_blank(
    game: Record, index: WordIndex, work: Record, section: Record, key: int, others: int, least: int
) -> int:
    """Returns the mask of the letters from `least` on with which the other blanks may go on."""
    alphabet = count_bits(game.every_letter)
    letters = 0
    for letter in range(least, alphabet):
        letters |= int(may_spell(index, section, key + LETTER_KEYS[letter], others)) << letter
    work.effort += (alphabet - least) // _READS_A_STEP
    return letters


@inner
def _list_with_blanks(
    game: Record, index: WordIndex, work: Record, words: Array, length: int, key: int, blanks: int
) -> None:
    """Chooses letters for the blanks, depth first and in the alphabet's order, so each set once.

    `work.chosen_key` and `work.untried` are the stack, by how many letters have been chosen.
    """
    section = index.sections[length]
    work.chosen_key[0] = key
    work.untried[0] = _letters_for_a_blank(game, index, work, section, key, blanks - 1, 0)
    depth = 0
    while depth >= 0:
        if not work.untried[depth]:
            depth -= 1
            continue
        letter = lowest_bit(work.untried[depth])
        work.untried[depth] = without_lowest_bit(work.untried[depth])
        key = work.chosen_key[depth] + LETTER_KEYS[letter]
        if depth + 1 == blanks:
            _list_anagrams(index, work, words, length, key)
        else:
            depth += 1
            others = blanks - depth - 1
            work.chosen_key[depth] = key
            work.untried[depth] = _letters_for_a_blank(
                game, index, work, section, key, others, letter
            )
