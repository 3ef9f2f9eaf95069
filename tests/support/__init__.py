"""What the tests share."""

import pytest

pytest.register_assert_rewrite(
    "support.accuracy", "support.drawing", "support.graphs", "support.raw", "support.samples"
)
