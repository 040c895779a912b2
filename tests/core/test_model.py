import pytest

from lsi_core import Model


@pytest.mark.parametrize("make", [lambda: Model(["oak elm"]), lambda: Model(k=2), Model])
def test_calling_the_class_points_to_fit(make):
    with pytest.raises(TypeError, match=r"Model\.fit\("):
        make()
