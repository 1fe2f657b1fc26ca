# ruff: noqa: RUF001
"""Recognises what schools call the columns of a roster, and what teachers call teams."""

import re

from spacewar_arcade.games.hangman.content.lists.column_names import any_of

_WHOSE = r"((student|pupil|child|learner|legal|preferred)('?s)? ?)*"
FIRST_NAME = any_of(
    rf"{_WHOSE}((first|given|fore|christian|chosen|f) ?names?|first)|preferred name",
    r"vorname|rufname|prénoms?|prenom|voornaam|roepnaam|förnamn|fornavn|etunimi|imię|jméno|имя",
    r"keresztnév|prenume|ad[ıi]?|όνομα|名",
)
LAST_NAME = any_of(
    rf"{_WHOSE}((last|family|sur|l) ?names?|last)",
    r"nachname|familienname|nom de famille|apellidos?|primer apellido|cognome|sobrenome|apelido",
    r"achternaam|efternamn|etternavn|efternavn|sukunimi|nazwisko|příjmení|фамилия|прізвище",
    r"vezetéknév|soyad[ıi]?|επώνυμο|姓",
)
# Beside a first name, most of these mean the last name, and the other way round.
NAME = any_of(
    rf"{_WHOSE}((full|display) ?)?names?|name of (the )?(student|pupil|child)",
    r"pupils?|students?|child(ren)?|learners?|players?|schüler(in)?(nen)?|kind|élèves?|eleves?",
    r"nom( complet| de l'élève| et prénom| prénom)?|nombres?( completo| y apellidos?)?",
    r"alumn[oa]s?|estudiantes?|nome( completo)?|alunn[oi]|alun[oa]s?|naam|leerling|namn|navn|elev",
    r"nimi|név|nume|uczeń|imię i nazwisko|ученик|фио|öğrenci|ad[ıi]? soyad[ıi]?",
    r"氏名|名前|なまえ|姓名|学生|이름|성명|(ال)?اسم|نام|שם|नाम|ชื่อ|họ (và )?tên|tên|nama",
)
TEAM = any_of(
    r"(team|group|house|table) ?(names?|no|number|colou?r)?s?",
    r"gruppe|mannschaft|[ée]quipe|groupe|equipo|grupo|squadra|gruppo|groep|lag|drużyna|grupa",
    r"команда|группа|takım|チーム|班|小组|팀|모둠|(ال)?فريق|קבוצה",
)
# These show that a row is a header, even where the column of the names is not recognised.
OTHER = any_of(
    r"e ?mail( address)?|user ?name|(student |pupil )?id|phone|dob|date of birth|gender|class|year"
)
# A line such as “Teacher: Mrs Lee” is about the class.
ABOUT = any_of(
    r"class|klasse|classe|clase|teacher|lehrer(in)?|enseignante?|profesora?|date|datum|fecha",
    r"school|schule|école|escuela|year|grade|term|room|subject|total",
)
TITLE = re.compile(
    r"(?i)\b(class|year|grade|period|register|roster|list|klasse\w*|classe|clase|liste|lista"
    r"|pupils|students)\b|^\d+ ?[a-z]$"
)
TEAM_HEADING = re.compile(r"(?i)\b(teams?|groups?|gruppe|groupe|équipe|equipo|grupo)\b")
COLOUR = any_of(
    r"(red|blue|green|yellow|orange|purple|pink|gold|silver|black|white)s?",
    r"rot|blau|grün|gelb|lila|(rouge|bleu|vert|jaune|violet)s?",
    r"(rojo|verde|amarillo|naranja|morado)s?|azul(es)?|rosso|blu|giallo|vermelho|amarelo",
)
# Values that repeat as teams do, but say something about a child.
NO_TEAM = any_of(r"[mfwxyn]|(fe)?male|boy|girl|yes|no|none|n a|true|false|ja|nein|oui|non|sí")


def plain_name(cell: str) -> str:
    """Reduces “first_name”, “FirstName” and “First name (required):” to “first name”."""
    name = re.split(r"[(\[]", cell)[0]
    name = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", name)
    name = re.sub(r"[-_.:*/]", " ", name).replace("’", "'")
    return " ".join(name.lower().split())
