import pytest

from lsi_core import LsiError, Model


@pytest.mark.parametrize("make", [lambda: Model(["oak elm"]), lambda: Model(k=2), Model])
def test_calling_the_class_points_to_fit(make):
    with pytest.raises(TypeError, match=r"Model\.fit\("):
        make()


@pytest.mark.parametrize(("bound", "beyond"), [(1e-6, 1e-30), (1e6, 1e300)])
def test_a_fields_weight_is_refused_before_it_can_spoil_the_counts(bound, beyond):
    model = Model.fit(["oak elm elm", "elm fir", "fir ash"], local_weight="count")
    weighted = model.refit(fields={"text": bound})
    assert weighted.singular_values == pytest.approx(model.singular_values)
    with pytest.raises(LsiError, match="a millionth to a million"):
        model.refit(fields={"text": beyond})
