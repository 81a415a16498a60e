"""Links that open an editor at a line."""

import os
import re
from pathlib import Path
from urllib.parse import quote

EDITORS = {
    "vscode": "vscode://file{path}:{line}",
    "vscodium": "vscodium://file{path}:{line}",
    "cursor": "cursor://file{path}:{line}",
    "zed": "zed://file{path}:{line}",
    "pycharm": "pycharm://open?file={path}&line={line}",
}


def editor_template(choice: str) -> str:
    """The URL for an editor's name, or for a URL that has `{path}` in it. Raises ValueError."""
    template = EDITORS.get(choice.lower(), choice)
    if "{path}" not in template or not re.match(r"[A-Za-z][\w+.-]*:", template):
        raise ValueError(
            f"unknown editor {choice!r}; give one of {', '.join(EDITORS)}, "
            "or a URL with {path} and {line} in it"
        )
    return template


def editor_link(template: str, file: str, line: str) -> str:
    path = "/" + Path(os.path.abspath(file)).as_posix().lstrip("/")
    return template.replace("{line}", line).replace("{path}", quote(os.fsencode(path), safe="/:"))
