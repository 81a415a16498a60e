from functools import partial

import pytest

from support import history


@pytest.fixture
def entries(tmp_path):
    return partial(history.entries, tmp_path)


@pytest.fixture
def repo(tmp_path):
    return history.Repo(tmp_path / "our notes é")
