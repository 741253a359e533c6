"""The marks of a plot."""

from matplotlib.figure import Figure

from clue_lab.plot import _mark


def test_twelve_series_differ_in_colour_or_fill_and_not_only_in_a_small_shape():
    axes = Figure().subplots()
    for n in range(12):
        _mark(axes, 0.5, (0.4, 0.6), n, n, 12)
    marks = [(it.get_color(), it.get_markerfacecolor()) for it in axes.lines[1::2]]
    assert (marks[1], marks[7]) == (("#0072b2", "#0072b2"), ("#0072b2", "white"))
    assert len(set(marks)) == 12
