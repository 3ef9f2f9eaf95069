"""What was pickled with a release still loads."""

import pickle

import pytest

import aclnn_py

# A name from each module that has held functions or results.
STORED = [
    ("_average_pooling", "avg_pool2d"),
    ("_batch_norm", "BatchNormResult"),
    ("_max_pooling", "MaxPool2dWithIndicesResult"),
    ("_normalization", "InstanceNormResult"),
    ("_pooling", "max_pool"),
    ("_sample_norm", "RmsNormResult"),
]


@pytest.mark.parametrize(("module", "name"), STORED)
def test_a_stored_name_loads(module, name):
    assert pickle.loads(f"caclnn_py.{module}\n{name}\np0\n.".encode()) is getattr(aclnn_py, name)
