import io
import sys
import threading

from bidtree.cli import progress


class Terminal(io.StringIO):
    def __init__(self):
        super().__init__()
        self.drawn = threading.Event()

    def isatty(self):
        return True

    def write(self, text):
        if "reading" in text:
            self.drawn.set()
        return super().write(text)


def test_a_slow_build_shows_its_stage_and_then_clears_the_line(monkeypatch):
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    with progress.progress() as stage:
        stage("reading ours.py")
        assert terminal.drawn.wait(60)
    assert "\rreading ours.py (" in terminal.getvalue()
    assert terminal.getvalue().endswith(" \r")


def test_a_quick_build_shows_nothing(monkeypatch):
    monkeypatch.setattr(progress, "QUIET_SECONDS", 3600)
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    with progress.progress() as stage:
        stage("reading ours.py")
    assert terminal.getvalue() == ""
