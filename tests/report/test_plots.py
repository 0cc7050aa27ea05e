import matplotlib
import matplotlib.pyplot as plt

from ehlab.plots._axes import axes_for
from ehlab.results.labels import file_labels


def test_a_label_is_the_shortest_ending_that_tells_the_file_apart():
    paths = ["/a/x/util.cpp", "/a/y/util.cpp", "util.cpp", "C:\\b\\main.cpp", "/a/x/util.cpp"]
    labels = ["x/util.cpp", "y/util.cpp", "util.cpp", "main.cpp", "x/util.cpp"]
    assert file_labels(paths) == labels


def test_a_saved_pdf_has_no_type_3_font(tmp_path):
    usual = matplotlib.rcParams["pdf.fonttype"]
    figure = axes_for(None, 2, 2).figure
    figure.savefig(tmp_path / "plot.pdf")
    plt.close(figure)
    content = (tmp_path / "plot.pdf").read_bytes()
    assert b"/CIDFontType2" in content
    assert b"/Type3" not in content
    assert matplotlib.rcParams["pdf.fonttype"] == usual
