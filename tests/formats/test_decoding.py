import pytest

from truhla import OptionError, RecordError
from truhla.formats.decoding import decode

TEXT = '[White "Jiří Šťastný"]\n1. 32-28 *\n'


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1250"]
)
def test_a_file_reads_the_same_however_it_was_saved(encoding, line_end):
    assert decode(TEXT.replace("\n", line_end).encode(encoding)) == TEXT


@pytest.mark.parametrize(
    ("page", "names"),
    [
        (
            "cp1250",
            "Čmelák Dvořák Jiří Kučera Čech Němec Vlček Kočka Růžička Láďa Kovář Vaňková Łukasz Wałęsa",
        ),
        ("cp1252", "Gérard Hélène Søren Jørgen Michèle Muñoz Lumière Loïc François Müller Bjørn Inès"),
        ("cp1251", "Иванов Куперман"),
        ("cp866", "Иванов Куперман"),
    ],
)
def test_one_name_is_enough_to_tell_the_code_page(page, names):
    tags = [f'[White "{name}"]' for name in names.split()]
    assert [decode(tag.encode(page)) for tag in tags] == tags


def test_what_editors_leave_behind_is_dropped():
    assert decode("\ufeffa\xa0b\n\ufeffc\u030c\x1a".encode()) == "a b\nč"


@pytest.mark.parametrize(
    ("data", "cause"), [(TEXT.encode("utf-16")[:-1], "cut short"), (b"\x89PNG\r\n\0\0\0\rIHDR", "not a text")]
)
def test_what_is_not_text_is_refused(data, cause):
    with pytest.raises(RecordError, match=cause):
        decode(data)


def test_a_name_at_the_end_of_a_long_file_tells_the_code_page():
    assert decode(("1. 32-28 *\n" * 30_000 + TEXT).encode("cp1250")).endswith(TEXT)


@pytest.mark.parametrize("encoding", ["cp1250", "Windows-1250", "latin2", "cp852", "utf-16"])
def test_an_encoding_that_is_named_needs_no_guess(encoding):
    assert decode('[White "Krč"]'.encode(encoding), encoding) == '[White "Krč"]'


def test_a_named_encoding_that_does_not_fit_is_refused():
    with pytest.raises(RecordError, match=r"at byte 10 .* not utf-8"):
        decode(TEXT.encode("cp1250"), "utf8")


@pytest.mark.parametrize("encoding", ["czech", "", "zlib", "punycode", "unicode_escape", "a\0"])
def test_what_is_no_encoding_of_files_is_refused(encoding):
    with pytest.raises(OptionError, match="there is no encoding"):
        decode(b"1. 32-28", encoding)
