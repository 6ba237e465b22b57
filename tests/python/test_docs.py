"""Runs the Python examples of the README, the manual and the docstrings."""

import doctest
import re
import shutil
from pathlib import Path

import pytest

import mazepath

ROOT = Path(__file__).resolve().parents[2]
BLOCK = re.compile(r"^```(python|pycon)\n(.*?)^```", re.DOTALL | re.MULTILINE)
PAGES = [page for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")] if BLOCK.search(page.read_text())]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples(page):
    """A page's blocks run in order and share their names. A session's output must be as shown."""
    names = {}
    shutil.copytree(ROOT / "examples", ".", dirs_exist_ok=True)
    for language, code in BLOCK.findall(page.read_text()):
        if language == "python":
            exec(code, names)
        else:
            session = doctest.DocTestParser().get_doctest(code, names, page.name, str(page), 0)
            assert (
                doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(session, clear_globs=False).failed
                == 0
            )
            names = session.globs


def test_docstrings():
    assert doctest.testmod(mazepath) == (0, 2)
    for name in set(mazepath.__all__) - {"DIRECTIONS", "__version__"}:
        assert getattr(mazepath, name).__doc__
        assert name in (ROOT / "docs/python.md").read_text()
