import pytest

from stonehenge_nb.classroom import codes

CODE = "H2JE-ZGPP-4V0M"
LONG = codes.spell(7**40, 24)


def found(text):
    return [codes.plain(each[0]) for each in codes.find(text)]


@pytest.mark.parametrize("code", [CODE, LONG])
@pytest.mark.parametrize("gap", ["-", "", " ", " – "])
@pytest.mark.parametrize("case", [str.upper, str.lower])
@pytest.mark.parametrize("line", ["{}", "[09:14] Sam: ours is {}. Thanks!", '12/01/2026,"{}",3'])
def test_a_code_is_found_among_other_words(code, gap, case, line):
    assert found(line.format(case(code.replace("-", gap)))) == [codes.plain(code)]


@pytest.mark.parametrize("wrong", ["H2JE-ZGPP-4V0N", "h2jezgpp4v0n", "H2JE-ZGP-4V0M"])
def test_a_miscopied_code_is_found_so_that_it_can_be_named(wrong):
    assert found(f"ours: {wrong}") == [codes.plain(wrong)]


def test_words_dates_numbers_and_addresses_are_no_codes():
    text = """experimental well-done-all 2026-12-29 0123-4567-8901 123456789012 this game took ages
        student2026ab@school.example https://forms.example/d/1FAIpQLSdx9k2mQ1"""
    assert found(text) == []
