"""Keeps pickles loading that name a module whose functions and results have moved."""

import sys

from aclnn_py import _norm, _pooling

for _name in ("_average_pooling", "_max_pooling"):
    sys.modules[f"aclnn_py.{_name}"] = _pooling
for _name in ("_batch_norm", "_normalization", "_sample_norm"):
    sys.modules[f"aclnn_py.{_name}"] = _norm
