import pandas as pd

from ehlab.results.html import overview_html, table_html
from ehlab.results.text import overview_text, parts_text
from ehlab.results.views import (
    Bars,
    Branch,
    Overview,
    Patch,
    Patches,
    Sentence,
    Share,
    Steppers,
    Table,
    Tree,
)

HOSTILE = "<img src=x>\x1b[2J"
ROWS = pd.DataFrame(
    {
        "bytes": [1200, 30, 4],
        "module": ["/src/a/x.cpp", "/src/b/x.cpp", "/src/b/x.cpp"],
        "function": ["_ZN2ns5parseEi", "_ZN2ns5parseEi", "main"],
        "blank": ["", None, ""],
    }
)


def test_the_users_text_stays_text_in_every_part():
    own = {"caption": HOSTILE}
    parts = [
        Sentence(HOSTILE, **own),
        Table(pd.DataFrame({HOSTILE: [HOSTILE], "function": [HOSTILE]}), **own),
        Bars(HOSTILE, HOSTILE, pd.DataFrame({HOSTILE: [1]}, index=[HOSTILE]), **own),
        Tree([Share(HOSTILE, "red")], [Branch(HOSTILE, [1], HOSTILE, key=HOSTILE)], **own),
        Patches([Patch(HOSTILE, HOSTILE, HOSTILE, f"---\n+++\n+{HOSTILE}\udcff\n")], **own),
    ]
    overview = Overview(HOSTILE, parts, HOSTILE, explanation=HOSTILE)
    html, text = overview_html(overview, [HOSTILE]), overview_text(overview)
    assert "<img" not in html and html.count('class="eh-caption"') == len(parts)
    assert "\x1b" not in text and text.count("\\x1b[2J:\n") == len(parts)


def test_a_terminal_gets_labels_and_the_sum_of_what_is_cut():
    parts = [Table(ROWS, "byte"), Table(ROWS, caption="All", folded=True)]
    assert overview_text(Overview("3 functions", parts), rows=1).splitlines() == [
        "3 functions",
        "bytes  module   function",
        "1,200  a/x.cpp  ns::parse",
        "and 2 more rows, with 34 bytes",
    ]


def test_a_table_has_full_names_on_hover_and_says_what_is_cut():
    html = table_html(ROWS[1:], rows=1)
    assert 'title="ns::parse(int)\n_ZN2ns5parseEi">ns::parse<' in html
    assert "first 1 of 2 rows" in html
    assert "module" not in html and "blank" not in html


def test_equal_copies_of_a_function_get_one_stepper():
    assert [r.function for r in Steppers.ranked("arc", ROWS).requests] == ["_ZN2ns5parseEi", "main"]
    assert len(Steppers.ranked("arc", ROWS, "bytes").requests) == 3


def test_a_terminal_shows_every_item_of_a_list():
    types = tuple(f"library::Error{number}" for number in range(9))
    text = parts_text([Table(pd.DataFrame({"types": [types], "source": ["x" * 200]}))])
    assert ", ".join(types) in text
    assert "x" * 200 not in text
