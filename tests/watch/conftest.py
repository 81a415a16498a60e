import pytest

from support import watching


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "our notes é"
    watching.write(folder, 'bid("1N", "15-17")')
    return folder


@pytest.fixture
def watch(folder):
    started = []

    def start(*arguments, **timing):
        started.append(watching.Watching(folder, *arguments, **timing))
        return started[-1].ready()

    yield start
    for each in started:
        each.stop()
        assert "Traceback" not in "".join(each.seen)
