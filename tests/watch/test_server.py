import socket
from urllib.parse import quote

import pytest

from bidtree.watch.preview import Preview, editor_link, editor_template
from bidtree.watch.server import open_server
from support.history import command


def test_only_the_output_folder_is_served(folder, watch):
    watcher, source = watch(), folder / "systems/ours.py"
    (folder / "output/link.py").symlink_to(source)
    (folder / "output/mine.html").write_text("<body>Mine</body>")
    assert watcher.get("/ours.json")[0] == 200
    assert watcher.get("/mine.html") == (200, "<body>Mine</body>")
    for path in (
        "/../systems/ours.py",
        "/%2e%2e/systems/ours.py",
        "/..%5csystems%5cours.py",
        "/" + quote(str(source), safe=""),
        "/link.py",
        "/.bidtree-output.json",
        "/%00",
    ):
        assert watcher.get(path) == (404, "Not found.\n")


def test_a_foreign_host_header_is_refused(watch):
    watcher = watch()
    assert watcher.get("/ours.html", f"localhost:{watcher.port}")[0] == 200
    for host in ("notes.example", f"localhost.example:{watcher.port}", "127.0.0.1.example"):
        for path in ("/ours.html", "/.bidtree/news"):
            assert watcher.get(path, host) == (403, "This server answers only as localhost.\n")


def test_it_listens_on_loopback_alone(tmp_path):
    with open_server(0, tmp_path, Preview("")) as server:
        assert server.socket.getsockname()[0] == "127.0.0.1"


def test_a_busy_port_is_passed_over(watch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        watcher = watch("--port", port)
    assert watcher.seen[0] == f"Port {port} is busy.\n"
    assert watcher.port != port
    assert watcher.get("/ours.html")[0] == 200


@pytest.mark.parametrize(
    ("choice", "link"),
    [
        ("PyCharm", "pycharm://open?file=/notes/a%20%26%20b%23.py&line=7"),
        (
            "subl://open?url=file://{path}&line={line}",
            "subl://open?url=file:///notes/a%20%26%20b%23.py&line=7",
        ),
    ],
)
def test_another_editor_can_be_chosen(choice, link):
    assert editor_link(editor_template(choice), "/notes/a & b#.py", "7") == link


@pytest.mark.parametrize("arguments", [["--editor", "vi"], ["--port", "70000"], ["absent"]])
def test_a_wrong_call_starts_nothing(folder, arguments):
    done = command(folder, "watch", *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert arguments[-1] in done.stderr
