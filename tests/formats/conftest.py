import pytest

from support.formats import imported


@pytest.fixture
def bml(tmp_path):
    return lambda content, **options: imported(tmp_path / "notes.bml", content, **options)


@pytest.fixture
def alerts(tmp_path):
    return lambda content: imported(tmp_path / "notes.bboalert", content)
