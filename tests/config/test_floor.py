"""The check that keeps CSS and JavaScript within what the oldest browsers have."""

import shutil
import subprocess

import pytest
from django.conf import settings

from tests.hosting.conftest import need

TOO_NEW = {
    "mix.css": "a { color: color-mix(in srgb, var(--a), red) }",
    "late-fallback.css": "a { color: red; color: color-mix(in srgb, var(--a), red) }",
    "token.css": "a { --a: color-mix(in srgb, var(--b), red) }",
    "other-test.css": "@supports (display: grid) { a { rotate: 1deg } }",
    "has.css": "a:has(b) { color: red }",
    "subgrid.css": "a { grid-template-rows: subgrid }",
    "alt.css": 'a::before { content: "x" / "" }',
    "unit.css": "a { height: 2lh }",
    "container.css": "@container (min-width: 1px) { a { color: red } }",
    "range.css": "@media (width < 760px) { a { color: red } }",
    "scripting.css": "@media (scripting: none) { a { color: red } }",
    "static.js": "fetch('/', { signal: AbortSignal.timeout(1) });",
    "method.js": "document.body.checkVisibility();",
    "property.js": "document.body.ariaPressed = 'true';",
    "array.js": "[1].toSorted();",
    "global.js": "requestIdleCallback(() => {});",
    "selector.js": "document.querySelector(':popover-open');",
    "event.js": "addEventListener('beforetoggle', () => {});",
    "lookbehind.js": "/(?<=a)b/.test('ab');",
}
WITH_A_FALLBACK = {
    "nested.css": "a { b { color: red } &:hover { user-select: none } }",
    "tested.css": "@supports selector(:has(*)) { a:has(b) { color: red } }",
    "twice.css": "a { height: 100vh; height: 100dvh }",
    "optional.js": "document.body.checkVisibility?.(); [1].at(-1);",
    "own.js": "class Board { tile() {} } new Board().tile();",
}


def check(folder, files):
    need(shutil.which("npm"), "Node")
    for name, text in files.items():
        (folder / name).write_text(text)
    command = [settings.BASE_DIR / "scripts/floor/check", folder]
    return subprocess.run(command, capture_output=True, text=True, timeout=600)


def test_it_names_each_file_that_is_too_new_and_no_other(tmp_path):
    done = check(tmp_path, TOO_NEW | WITH_A_FALLBACK)
    named = {line.partition(":")[0] for line in done.stdout.splitlines()[:-1]}
    assert (done.returncode, named) == (1, set(TOO_NEW)), done.stderr


@pytest.mark.parametrize(("script", "status"), [("a ??= 1;", 0), ("/[a--b]/v.test('');", 1)])
def test_it_fails_only_on_syntax_that_is_too_new(tmp_path, script, status):
    assert check(tmp_path, {"a.js": script}).returncode == status
