import io

import numpy as np
import pytest
from PIL import Image

from bot.screens.charts import Chart, charts_png

BLUE, RED = (0x2A, 0x72, 0xC8), (0xC8, 0x37, 0x2A)


def pixels(chart, colour):
    """The rows and the columns in which the picture has this colour."""
    return np.nonzero((np.array(Image.open(io.BytesIO(charts_png([chart])))) == colour).all(axis=2))


def test_a_rising_line_goes_up_to_the_right_and_a_mark_lies_on_its_point():
    chart = Chart("Chance", "Turn", [(1, 0), (2, 50), (3, 100)], 50, percent=True, marks={"1": (2, 50)})
    (rows, columns), (mark_rows, mark_columns) = pixels(chart, BLUE), pixels(chart, RED)
    assert np.corrcoef(rows, columns)[0, 1] < -0.99
    assert (mark_rows.mean(), mark_columns.mean()) == pytest.approx((rows.mean(), columns.mean()), abs=3)


@pytest.mark.parametrize("points", [[(1, 1000)], [(0, 1000), (1, 1000)], [(0, -5), (9000, 4000)]])
def test_a_lone_point_a_flat_line_and_a_wide_range_all_fit_the_picture(points):
    rows, columns = pixels(Chart("Rating", "Games", points, 1000), BLUE)
    assert 90 < rows.min() <= rows.max() < 510 and 140 < columns.min() <= columns.max() < 1050
