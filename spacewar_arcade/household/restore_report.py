"""What the player is told after a restore."""

from dataclasses import dataclass, field
from pathlib import Path

from spacewar_arcade.i18n import Message, join, msg, nmsg


@dataclass
class RestoreReport:
    players: list[str] = field(default_factory=list)
    files_added: int = 0
    results_added: int = 0
    files_put_aside: int = 0
    aside: Path = Path()

    def sentences(self) -> list[Message]:
        sentences = [
            msg("The backup of {names} is restored.", names=join(self.players)),
            msg(
                "Files added: {files}. Results added: {results}.",
                files=self.files_added,
                results=self.results_added,
            ),
        ]
        if self.files_put_aside:
            conflict = nmsg(
                "{count} file was here in another version. The one not in use is in {path}.",
                "{count} files were here in another version. Those not in use are in {path}.",
                self.files_put_aside,
                path=self.aside,
            )
            sentences.append(conflict)
        return sentences
