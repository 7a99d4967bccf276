import pytest

from hornref.text.files import replacing


def test_a_file_is_replaced_only_once_its_draft_is_whole(tmp_path):
    (path := tmp_path / "page").write_text("old")
    with replacing(path, 0o600) as draft:
        draft.write_text("new")
        assert path.read_text() == "old"
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("new", 0o600)
    assert list(tmp_path.iterdir()) == [path]


def test_a_failure_leaves_the_old_file_and_no_draft(tmp_path):
    (path := tmp_path / "page").write_text("old")
    with pytest.raises(UnicodeError), replacing(path) as draft:
        draft.write_text("\ud800")
    assert {file: file.read_text() for file in tmp_path.iterdir()} == {path: "old"}
