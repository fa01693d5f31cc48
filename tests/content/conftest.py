import pytest

from tests.content.editors import Editor, make_editor


@pytest.fixture
def editor(db):
    """An editor of a site with no content yet. Add `starter` for the packs."""
    return Editor(make_editor())
