"""Where the templates, examples and docs lie, in a wheel or in a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]


def _folder(in_wheel: str, in_checkout: str) -> Path:
    installed = PACKAGE / in_wheel
    return installed if installed.is_dir() else PACKAGE.parents[1] / in_checkout


TEMPLATES = _folder("site_templates", "site_templates")
EXAMPLES = _folder("examples", "systems")
DOCS = _folder("docs", "docs")
