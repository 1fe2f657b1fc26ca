"""Guesses where a table's words are. Each guess that could be wrong is noted as a doubt."""

import re
from collections import Counter
from collections.abc import Sequence

from spacewar_arcade.games.hangman.content.lists.rows import NUMBER, NUMBERING, Row
from spacewar_arcade.games.hangman.content.lists.sheet import Layout, Sheet
from spacewar_arcade.i18n import msg

_WORD_HEADER = re.compile(
    r"((spelling|vocabulary|vocab|key|the) )?words?|vocab(ulary)?|w[oö]rt(er)?|vokabeln?|mots?"
    r"|palabras?|parol[ae]|palavras?|woord(en)?|слово|слова|słow[oa]|słówk[oa]|slov[oa]|ord|sana|szó|kelime|λέξη"
)
# These head a column only beside another header, since they may be words of the list.
_WEAK_HEADER = re.compile(
    r"term|answer|name|solution|phrase|front|begriff|lösung|terme|término|antwort|réponse"
    r"|respuesta|ответ|english|englisch|anglais|inglés|английский|german|deutsch|allemand|alemán"
    r"|french|französisch|français|francés|spanish|spanisch|espagnol|español|italian|italiano"
    r"|russian|русский|polish|polski|portuguese|português|dutch|nederlands|latin|latein"
)
_HINT_HEADER = re.compile(
    r"(hint|clue|definition|meaning|description|translation|tipp?|définition|indice|pista)s?|back"
    r"|question|hinweise?|bedeutung|erklärung|definici[oó]n|significado|dica|подсказк[аи]"
    r"|frage|pregunta|вопрос|übersetzung|traduction|traducción|перевод|значение|підказка"
    r"|suggerimento|indizio|podpowiedź|nápověda|ledtråd|vihje|ipucu"
)
_TITLE = re.compile(
    r"\d|:$|\b(words|(word)?list|spellings?|vocab\w*|\w*wörter|\w*liste|wortschatz|mots|lista"
    r"|palabras|слова)\b",
    re.IGNORECASE,
)
_DAY = re.compile(r"\d|(day|tag|di|lunes|martes|coles|jueves|viernes)$", re.IGNORECASE)
# A phrase has a little word or a sign in it, and a row of spelling words seldom has.
_WORDS_WITH_SPACES = re.compile(r"(?i)(?!.*\b(the|and|der|die|das|les|los)\b)\w{3,}( +\w{3,}){2,}")
HEAD = 10  # rows in which a header is looked for


def guess(rows: Sequence[Row], sheet: Sheet, is_spreadsheet: bool) -> Layout:
    if found := header(rows, is_spreadsheet):
        layout, is_sure = found
        for row in rows[bool(layout.heading > 1) : layout.heading - is_sure]:
            _doubt_heading(row, sheet)
        return layout
    if _has_a_list_a_column(rows):
        why = msg("each column was read as words, under a heading; one may hold hints instead")
        sheet.doubt(rows[0].line, why)
        return Layout(tuple(range(len(rows[0].cells))), None, 1)
    layout = Layout(heading=int(len(rows) > 1 and _is_title(rows, is_spreadsheet)))
    for row in rows[: layout.heading]:
        _doubt_heading(row, sheet)
    return _with_doubts(rows[layout.heading :], layout, sheet) if rows else layout


def _doubt_heading(row: Row, sheet: Sheet) -> None:
    sheet.doubt(row.line, msg("“{text}” was taken for a heading", text=row.text[:60]))


def header(rows: Sequence[Row], is_spreadsheet: bool) -> tuple[Layout, bool] | None:
    """The layout that a row of column names gives, and whether it surely is one."""
    for index, row in enumerate(rows[:HEAD]):
        names = [cell.split("(")[0].strip(" :*").replace("İ", "i").lower() for cell in row.cells]
        words, weak, hints = (
            [n for n, name in enumerate(names) if kind.fullmatch(name)]
            for kind in (_WORD_HEADER, _WEAK_HEADER, _HINT_HEADER)
        )
        others = [n for n, name in enumerate(names) if len(name) > 3 and n not in hints]
        is_alone = len(list(filter(None, names))) == 1
        if words and (hints or weak):
            word, hint, is_sure = words[0], (hints or weak)[0], True
        elif weak and (hints or weak[1:]):
            word, hint, is_sure = weak[0], (hints or weak[1:])[0], is_spreadsheet
        elif words and (is_alone or (is_spreadsheet and all(n.count(" ") < 2 for n in names))):
            word, hint, is_sure = words[0], words[0] + 1, is_spreadsheet and is_alone
        elif is_spreadsheet and others and hints and hints[0] > others[0]:
            word, hint, is_sure = others[0], hints[0], False
        else:
            continue
        # Below other entries, "Antwort, answer" is one more.
        above = rows[:index]
        if not (words and hints) and any(all(one.cells[:2]) and one.cells[1:] for one in above):
            continue
        titles = (_TITLE.search(one.text) or (is_spreadsheet and " " in one.text) for one in above)
        if (is_sure and not is_alone) or (rows[index + 1 :] and all(titles)):
            return Layout((word,), hint, index + 1), is_sure
    return None


def _has_a_list_a_column(rows: Sequence[Row]) -> bool:
    names, body = rows[0].cells if rows else [], [c for row in rows[1:] for c in row.cells[1:] if c]
    if not (names[1:] and all(names) and rows[2:] and body):
        return False
    stand_out = all(name[0].isupper() for name in names) and all(r.text.islower() for r in rows[1:])
    are_days = 2 * sum(bool(_DAY.search(name)) for name in names) > len(names)
    return (stand_out or are_days) and sum(map(str.isalpha, body)) > 0.6 * len(body)


def _is_title(rows: Sequence[Row], is_spreadsheet: bool) -> bool:
    first, rest = rows[0], rows[1:]
    text = first.cells[0]
    if NUMBERING.match(text):
        return False
    is_named = bool(_TITLE.search(text)) and (" " in text or text.endswith(":"))
    if any(first.cells[1:]):  # "Spelling list - Week 3", but not "shopping list; What to buy"
        has_digit = any(map(str.isdigit, text))
        return is_named and (has_digit or not any(any(row.cells[1:]) for row in rest))
    if is_named or (rest[1:] and all(NUMBERING.match(row.cells[0]) for row in rest)):
        return True
    stands_apart = rest[0].line > first.line + 1
    words = [row.cells[0] for row in rest]
    if len(rest) > 2 and text[:1].isupper() and text.lower() not in words:
        if stands_apart and rest[2].line == rest[0].line + 2:
            return True
        if is_spreadsheet and all(map(str.islower, words)):
            return True
    if all(any(row.cells[1:]) for row in rest) and len(rest) > 1:
        return (is_spreadsheet and len(rest) > 2) or (stands_apart and text[:1].isupper())
    return is_spreadsheet and stands_apart and " " in text


def _with_doubts(rows: Sequence[Row], layout: Layout, sheet: Sheet) -> Layout:
    line, width = rows[0].line, Counter(len(row.cells) for row in rows).most_common(1)[0][0]
    hinted = [row for row in rows if any(row.cells[1:])]
    hints = {", ".join(row.cells[1:]) for row in hinted}
    if not hinted and all(_WORDS_WITH_SPACES.fullmatch(row.text) for row in rows):
        sheet.doubt(line, msg("each line was read as several words; it may be one phrase instead"))
        return layout._replace(at_spaces=True)
    if len(hints) < len(hinted) and all(map(NUMBER.fullmatch, hints)):  # but "seven, 7" has its own
        sheet.doubt(hinted[0].line, msg("the numbers beside the words were not taken for hints"))
        return layout._replace(hint=None)
    is_grid = 2 * sum(bool(re.fullmatch(r"\w+([,;] *\w+)+", one)) for one in hints) > len(rows)
    is_grid |= len(hints) == len(rows) > 2 and all(one.isalpha() and one.islower() for one in hints)
    longer = sum(row.cells[0].count(" ") > row.cells[1].count(" ") for row in hinted)
    if longer > max(2, 0.7 * len(rows)):
        why = msg("the words are longer than their hints; write each word first, then its hint")
        sheet.doubt(line, why)
    elif is_grid or (width > 2 and any(any(row.cells[2:]) for row in rows)):
        why = msg("each line is read as one word and its hint; more words need lines of their own")
        sheet.doubt(line, why)
    return layout
