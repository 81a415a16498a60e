"""The links from a system to the files built beside it."""

from dataclasses import dataclass, fields
from urllib.parse import quote


@dataclass(frozen=True)
class Links:
    """Relative file names as they are on disk, not yet quoted. None where there is no file."""

    index: str | None = None
    card: str | None = None
    alerts: str | None = None
    history: str | None = None
    json: str | None = None

    def hrefs(self) -> dict[str, str]:
        """The address of each file that exists, by the name of its field."""
        names = {field.name: getattr(self, field.name) for field in fields(self)}
        return {kind: file_href(name) for kind, name in names.items() if name}


def file_href(name: str) -> str:
    """A file's name as a relative address. On Linux a name need not be UTF-8."""
    return quote(name, errors="surrogateescape")
