from schmear.ui.draw import fonts
from schmear.ui.draw.theme import Face, SizedFace


def test_a_name_has_its_right_size_the_first_time_that_its_letters_are_met():
    fonts._source_for.cache_clear()
    assert [font.point_size for font, _ in fonts.runs("Zoë & Åke", SizedFace(Face.SEMIBOLD, 18))] == [18]
