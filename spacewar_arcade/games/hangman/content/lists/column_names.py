# ruff: noqa: RUF001
"""Recognises what teachers call the columns of a word list, in many languages."""

import re
import unicodedata
from collections.abc import Sequence


def any_of(*names: str) -> re.Pattern[str]:
    return re.compile("|".join(names))


def columns_named(names: Sequence[str], kind: re.Pattern[str]) -> list[int]:
    """Returns the columns whose plain names are of that kind."""
    return [column for column, name in enumerate(names) if kind.fullmatch(name)]


WORD = any_of(
    r"((spelling|vocabulary|vocab|key|the|new|target|sight) )?words?|(head|key)words?",
    r"((key|new|target) )?vocab(ulary)?( (term|item)s?)?",
    r"w[oö]rt(er)?|vokabeln?|mots?|vocabulaire|palabras?|vocabulario|parol[ae]|palavras?|paraula",
    r"woord(en)?|ord|orð|sana|sõna|vārds|žodis|szó|cuvânt|kelime|sözcük|söz|gair|focal|fjalë",
    r"słow[oa]|słówk[oa]|slov[oa]|slovíčko|beseda|riječ|reč|слово|слова|дума|реч|сөз|λέξη",
    r"単語|たんご|言葉|ことば|語句|語彙|英単語|单词|單詞|單字|词语|詞語|生词|生詞|词汇|詞彙",
    r"단어|낱말|어휘|(ال)?كلمة|(ال)?كلمات|کلمه|واژه|لغت|لفظ|ה?מילה|מילים|शब्द|শব্দ|சொல்",
    r"คำศัพท์|คำ|từ( vựng)?|kata|kosakata|perkataan|salita|neno|ቃል|სიტყვა|բառ",
)
# These head a column only beside another header, since they may be words of the list.
MAYBE_WORD = any_of(
    r"terms?|answer|name|solution|phrase|front|spellings?|begriff|lösung|terme|término|antwort",
    r"réponse|respuesta|ответ|english|englisch|anglais|inglés|английский|german|deutsch|allemand",
    r"alemán|french|französisch|français|francés|spanish|spanisch|espagnol|español|italian",
    r"italiano|russian|русский|polish|polski|portuguese|português|dutch|nederlands|latin|latein",
    r"japanese|chinese|korean|arabic|日本語|英語|英语|英文|中文|한국어|영어|用語|答え|答案|정답",
)
HINT = any_of(
    r"(hint|clue|definition|meaning|description|translation|tipp?|définition|indice|pista)s?|back",
    r"question|hinweise?|bedeutung|erklärung|definici[oó]n|significado|dica|подсказк[аи]",
    r"frage|pregunta|вопрос|übersetzung|traduction|traducción|перевод|значение|підказка",
    r"suggerimento|indizio|podpowiedź|nápověda|ledtråd|vihje|ipucu|anlam|betekenis|indiciu",
    r"jelentés|znaczenie|význam|betydelse|betydning|υπόδειξη|βοήθεια|ορισμός|σημασία",
    r"ヒント|意味|いみ|説明|訳|提示|意思|释义|釋義|解释|解釋|힌트|뜻|의미|설명",
    r"(ال)?تلميح|(ال)?معنى|راهنما|معنی|רמז|פירוש|הגדרה|संकेत|अर्थ|คำใบ้|ความหมาย",
    r"gợi ý|nghĩa|petunjuk|arti",
)
# These give the hints where no column is named for them.
EXAMPLE = any_of(
    r"(example|sample)( sentence)?s?|sentences?|beispiel(satz)?|exemple|ejemplo|пример|例文|例句"
)
PICTURE = any_of(
    r"(picture|image|photo|illustration)s?( file)?|bild(er)?|foto|imagen|imágenes|immagine|imagem",
    r"afbeelding|obrazek|картинка|画像|图片|그림",
)
# These hold neither words nor hints.
OTHER = any_of(
    r"unit|topic|theme|category|subject|lesson|chapter|week|day|date|level|grade|year|set|list",
    r"group|page|part of speech|pos|word (class|type)|type|gender|article|pronunciation|tags?",
    r"notes?|no\.?|nr\.?|number|id|#|lektion|thema|kategorie|wortart|artikel|seite",
    r"unité|leçon|thème|catégorie|unidad|lección|tema|categoría|урок|тема",
)


def plain_name(cell: str) -> str:
    """Reduces a header to its bare name, so that “Clue 2 (optional):” is “clue”."""
    name = re.split("[(（]", unicodedata.normalize("NFC", cell))[0].strip(" :*")
    return name.rstrip("0123456789 ").replace("İ", "i").lower()
