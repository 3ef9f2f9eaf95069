"""What the tests share."""

import pytest

from aclnn_py._dtypes import add_ml_dtypes

add_ml_dtypes()  # the helpers look dtypes up without a call

pytest.register_assert_rewrite(
    "support.accuracy", "support.drawing", "support.graphs", "support.raw", "support.samples"
)
