"""A runaway file is refused, by line, within 2 GB of memory."""

import re

import pytest

from support.formats import run, write

resource = pytest.importorskip("resource")


def doubling(leaf):
    cuts = [f"#CUT s{n}\n#PASTE s{n - 1}\n#PASTE s{n - 1}\n#ENDCUT\n" for n in range(1, 60)]
    return f"#CUT s0\n{leaf}#ENDCUT\n{''.join(cuts)}\n#PASTE s59\n"


RUNAWAYS = {
    "pastes.bml": (doubling("1N = a\n"), "241: .*500,000 rows"),
    "empty.bml": (doubling(""), "240: .*500,000 rows"),
    "swelling.bml": ("#CUT k\n1N = a\n#ENDCUT\n#PASTE k" + " a=aa" * 60, "4: .*100,000 characters"),
    "patterns.bml": (
        "1C = a\n any = b\n" + "".join(f"{' ' * n}1CDHSN = c\n" for n in range(2, 30)),
        r"\d+: .*500,000 rows",
    ),
    "deep.bml": (
        "".join(f"{' ' * n}any = a\n" for n in range(2000)).replace("any", "1C", 1),
        "401: .*400 levels",
    ),
    "history.bml": ("-".join(["1C"] * 1000) + " = a", "1: .*400 levels"),
    "0.bml": ("#INCLUDE chain1.bml", "1: .*limit of 50"),
    "twice.bml": ("#INCLUDE twice1.bml", r"\d: .*500,000 rows"),
    "deep.json": ('{"nextBids":\n' + '[{"nextBids":' * 100_000, "2: .*400 levels"),
    "arrays.json": ('{"nextBids":' + "[" * 100_000 + "]" * 100_000 + "}", "1: .*400 levels"),
    "long.bboalert": ("1C" * 2000 + ",1N,a", "1: .*400 levels"),
    "lines.bml": ("\n" * 3_000_000, "2000001: .*2,000,000 lines"),
}


@pytest.mark.parametrize("name", RUNAWAYS)
def test_a_runaway_is_refused(tmp_path, name):
    text, message = RUNAWAYS[name]
    write(tmp_path / name, text.encode())
    for n in range(1, 60):
        write(tmp_path / f"chain{n}.bml", f"#INCLUDE chain{n + 1}.bml")
        write(tmp_path / f"twice{n}.bml", f"#INCLUDE twice{n + 1}.bml\n" * 2 * (n < 40))

    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (2 * 2**30, 2 * 2**30))

    done = run("check", name, cwd=tmp_path, preexec_fn=limit)
    assert done.returncode == 1
    assert re.match(rf"\w+\.\w+:{message}", done.stderr), done.stderr


def test_a_huge_include_is_refused_at_its_line(tmp_path):
    with (tmp_path / "huge.bml").open("wb") as huge:
        huge.truncate(2**28)
    write(tmp_path / "a.bml", "1N = a\n#INCLUDE huge.bml")
    assert re.match("a.bml:2: error: .*200 MB", run("check", "a.bml", cwd=tmp_path).stderr)
