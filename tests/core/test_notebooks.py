"""Results as a notebook shows them."""

from lsi_core import Model


def test_a_long_list_is_cut_and_says_so():
    model = Model.fit([" ".join(f"w{i}" for i in range(150)), "w1 oak"], k=1)
    shown = model.term_counts(top=None)._repr_html_()
    assert shown.count("<tr>") == 1 + 100
    assert "The first 100 of 151 rows." in shown


def test_text_is_neither_markup_nor_a_formula():
    shown = Model.fit(["<b>oak</b> from $5 to $9", "elm"]).search("oak")._repr_html_()
    assert "&lt;b&gt;oak" in shown
    assert "tex2jax_ignore" in shown


def test_a_pair_of_terms_shows_its_bridge():
    shown = Model.fit(["oak elm", "elm fir", "ash"]).cooccurrence("oak", "fir")._repr_html_()
    assert "oak [1] elm [2] fir" in shown
