"""The text fields of the board editor: a board's name, its description and its help."""

from spacewar_arcade.games.words.content.board_document import BoardDocument
from spacewar_arcade.games.words.content.board_edits import altered
from spacewar_arcade.games.words.content.rule_lines import RULE_KEYS
from spacewar_arcade.games.words.rules.rule_file import DESCRIPTION_JOINERS, RuleFile
from spacewar_arcade.i18n import Text
from spacewar_arcade.ui.widgets import TextBuffer

_LONGEST_NAME = 40
_LONGEST_DESCRIPTION = 200
_LONGEST_SENTENCE = 600


class BoardTexts:
    def __init__(self, rules: RuleFile) -> None:
        # In the file, a description starts with the punctuation that joins it to the name.
        words = rules.desc.source.lstrip(DESCRIPTION_JOINERS)
        self._joint = rules.desc.source.removesuffix(words) if words else ", "
        self.name = TextBuffer(rules.name.source, _LONGEST_NAME)
        self.description = TextBuffer(words, _LONGEST_DESCRIPTION)
        self.sentences = [TextBuffer(line.source, _LONGEST_SENTENCE) for line in rules.help]
        self._written = self._typed()

    def add_empty_sentence(self) -> None:
        """Keeps a field free at the end, for as long as the format has room."""
        are_all_filled = all(field.text.strip() for field in self.sentences)
        if are_all_filled and len(self.sentences) < len(RULE_KEYS):
            self.sentences.append(TextBuffer("", _LONGEST_SENTENCE))

    def _typed(self) -> dict[str, object]:
        words = self.description.text.strip()
        sentences = (field.text.strip() for field in self.sentences)
        return {
            "name": Text(self.name.text.strip()),
            "desc": Text(self._joint + words if words else ""),
            "help": tuple(Text(sentence) for sentence in sentences if sentence),
        }

    def write(self, document: BoardDocument) -> None:
        """Puts into the document those fields that have been typed in since the last time."""
        typed = self._typed()
        changes = {key: value for key, value in typed.items() if value != self._written[key]}
        self._written = typed
        if changes:
            document.change_by_typing(altered(document.rules, **changes))
