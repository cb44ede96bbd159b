"""The examples in the docs and the docstrings run, and print what they say.

A `python` block with `>>>` is a doctest, and any other is a script. A page's blocks share their names.
A fragment that cannot run alone is fenced as `py`.
"""

import doctest
import re
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType

import pytest

ROOT = Path(__file__).parents[1]
BLOCK = re.compile(r"^```python\n(.*?)^```", re.MULTILINE | re.DOTALL)
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE

PAGES = [
    page.relative_to(ROOT).as_posix()
    for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))
    if BLOCK.search(page.read_text("utf-8"))
]
MODULES = [
    ".".join(path.relative_to(ROOT / "src").with_suffix("").parts).removesuffix(".__init__")
    for path in sorted(ROOT.glob("src/**/*.py"))
    if ">>> " in path.read_text("utf-8")
]


def run_examples(text, name, names):
    for block in BLOCK.finditer(text):
        line = text.count("\n", 0, block.start(1))
        if ">>> " not in block[1]:
            exec(compile("\n" * line + block[1], name, "exec"), names)
            continue
        test, report = doctest.DocTestParser().get_doctest(block[1], names, name, name, line), []
        results = doctest.DocTestRunner(optionflags=FLAGS).run(test, out=report.append, clear_globs=False)
        assert not results.failed, "".join(report)
        names.update(test.globs)


@pytest.mark.parametrize("page", PAGES)
def test_the_examples_of_a_page_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    module = ModuleType("page")  # a real module, so that an example's classes can be pickled
    monkeypatch.setitem(sys.modules, module.__name__, module)
    run_examples((ROOT / page).read_text("utf-8"), page, vars(module))


@pytest.mark.parametrize("module", MODULES)
def test_the_examples_of_a_module_run(module):
    results = doctest.testmod(import_module(module), optionflags=FLAGS)
    assert results.attempted
    assert not results.failed


def test_an_example_that_prints_something_else_fails():
    with pytest.raises(AssertionError, match=r"(?s)line 6.*Expected:\s+3\s+Got:\s+2"):
        run_examples("```python\none = 1\n```\n\n```python\n>>> one + one\n3\n```", "page", {})
