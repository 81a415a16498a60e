"""ES modules become one classic script, or a clear error."""

import pytest

from bidtree.site import assets


@pytest.fixture
def inline(tmp_path, monkeypatch):
    monkeypatch.setattr(assets, "TEMPLATES", tmp_path)

    def run(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(text + "\n", encoding="utf-8")
        return str(assets.script.__wrapped__("page/main.js"))

    return run


def test_each_module_runs_once_in_a_scope_of_its_own(inline, page):
    script = inline(
        {
            "core/log.js": "const own = 1;\nexport const log = [own];",
            "page/a.js": 'import { log } from "../core/log.js";\nconst own = 2;\nlog.push(own);',
            "page/b.js": "export function twice(n) { return 2 * n; }\nexport class Empty {}",
            "page/main.js": 'import "./a.js";\nimport * as b from "./b.js";\n'
            'import {\n  log as seen,\n} from "../core/log.js";\n'
            "export const result = [...seen, b.twice(2), typeof own, typeof log];",
        }
    )
    page.add_script_tag(content=f"window.main = {script}")
    assert page.evaluate("main") == {"result": [1, 2, 4, "undefined", "undefined"]}


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("export let count = 0;", "page/main.js:2: cannot inline `export let count = 0;`"),
        ("export default 1;", "page/main.js:2: cannot inline"),
        ("export { a };", "page/main.js:2: cannot inline"),
        ('import a from "./a.js";', "page/main.js:2: cannot inline"),
        ('const end = "</script>";', "page/main.js:2: cannot inline `</script`"),
        ('import { b } from "./a.js";', "page/main.js:2: page/a.js does not export b"),
        ('import "./gone.js";', "page/main.js:2: there is no page/gone.js"),
        ('import "./back.js";', "page/back.js:1: a circle of imports: page/main.js > page/back.js"),
    ],
)
def test_what_cannot_be_inlined_is_an_error_at_its_line(inline, line, message):
    files = {"page/a.js": "export const a = 1;", "page/back.js": 'import "./main.js";'}
    with pytest.raises(assets.ScriptError) as raised:
        inline(files | {"page/main.js": f"// First.\n{line}"})
    assert str(raised.value).startswith(message)
