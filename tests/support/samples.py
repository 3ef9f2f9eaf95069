"""A small valid call of each operator, for the tests that every operator must pass."""

import numpy as np

import aclnn_py
from aclnn_py._operator import python_name
from aclnn_py._tables import DATA_TYPES, NUMPY_DTYPES
from support.arrays import random_array
from support.raw import Spec

_X = Spec((2, 8, 6, 6))
_POOLED = Spec((2, 8, 3, 3))
_VECTOR = Spec((8,))
_STATISTIC = Spec((2, 8, 1, 1))
_WINDOW = {
    "ksize": [1, 1, 3, 3],
    "strides": [1, 1, 2, 2],
    "paddingMode": "CALCULATED",
    "pads": [1, 1, 1, 1],
    "dataFormat": "NCHW",
}
_INDICES = _POOLED.but(dtype="INT64")
_ROW = Spec((6,))
_PER_ROW = Spec((2, 8, 6, 1))
_PER_GROUP = Spec((2, 4))
_MAX_WINDOW = {
    "kernelSize": [3, 3],
    "stride": [2, 2],
    "padding": [1, 1],
    "dilation": [1, 1],
    "ceilMode": False,
}
_AVERAGING = {"ceilMode": False, "countIncludePad": True, "divisorOverride": 0, "cubeMathType": 2}
_LAYER_NORM = (
    {
        "input": _X,
        "normalizedShape": [6],
        "weightOptional": _ROW,
        "biasOptional": _ROW,
        "eps": 1e-5,
    },
    {"out": _X, "meanOutOptional": _PER_ROW, "rstdOutOptional": _PER_ROW},
)

# For each operator, its inputs and attributes, then its outputs, then any further attributes.
_SAMPLES = {
    "aclnnMaxPool": (
        {
            "self": _X,
            "kernelShape": [3, 3],
            "strides": [2, 2],
            "autoPad": 0,
            "pads": [1, 1, 1, 1],
            "dilations": [1, 1],
            "ceilMode": 0,
        },
        {"out": _POOLED},
    ),
    "aclnnMaxPoolV3": (
        {"x": _X, **_WINDOW, "globalPooling": False, "ceilMode": False},
        {"y": _POOLED},
    ),
    "aclnnAvgPoolUpdate": (
        {"x1": _POOLED, "x2": _X, **_WINDOW, "ceilMode": False, "exclusive": True},
        {"y": _POOLED},
    ),
    "aclnnBatchNormExt2": (
        {
            "x": _X,
            "scale": _VECTOR,
            "offset": _VECTOR,
            "meanOptional": None,
            "varianceOptional": None,
            "epsilon": 1e-4,
            "dataFormat": "NCHW",
            "isTraining": True,
        },
        {
            "y": _X,
            "meanOut": _VECTOR,
            "varianceOut": _VECTOR,
            "reserveSpace1": _VECTOR,
            "reserveSpace2": _VECTOR,
        },
    ),
    "aclnnInstanceNorm": (
        {"x": _X, "gamma": _VECTOR, "beta": _VECTOR, "dataFormat": "NCHW", "eps": 1e-5},
        {"y": _X, "mean": _STATISTIC, "variance": _STATISTIC},
    ),
    "aclnnAvgPool2d": (
        {"self": _X, "kernelSize": [3, 3], "strides": [2, 2], "paddings": [1, 1], **_AVERAGING},
        {"out": _POOLED},
    ),
    "aclnnAvgPool2dBackward": (
        {
            "gradOutput": _POOLED,
            "self": _X,
            "kernelSize": [3, 3],
            "stride": [2, 2],
            "padding": [1, 1],
            **_AVERAGING,
        },
        {"gradInput": _X},
    ),
    "aclnnAdaptiveAvgPool2d": ({"self": _X, "outputSize": [3, 3]}, {"out": _POOLED}),
    "aclnnAdaptiveAvgPool2dBackward": ({"gradOutput": _POOLED, "self": _X}, {"out": _X}),
    "aclnnGlobalAveragePool": ({"self": _X}, {"out": _STATISTIC}),
    "aclnnGlobalMaxPool": ({"self": _X}, {"out": _STATISTIC}),
    "aclnnMaxPool2dWithIndices": (
        {"self": _X, **_MAX_WINDOW},
        {"out": _POOLED, "indices": _INDICES},
    ),
    "aclnnMaxPool2dWithIndicesBackward": (
        {"gradOutput": _POOLED, "self": _X, "indices": _POOLED.but(dtype="INT32"), **_MAX_WINDOW},
        {"gradInput": _X},
    ),
    "aclnnAdaptiveMaxPool2d": (
        {"self": _X, "outputSize": [3, 3]},
        {"outputOut": _POOLED, "indicesOut": _INDICES},
    ),
    "aclnnBatchNorm": (
        {
            "input": _X,
            "weight": _VECTOR,
            "bias": _VECTOR,
            "runningMean": None,
            "runningVar": None,
            "training": True,
            "momentum": 0.1,
            "eps": 1e-5,
        },
        {"output": _X, "saveMean": _VECTOR, "saveInvstd": _VECTOR},
    ),
    "aclnnBatchNormBackward": (
        {
            "gradOut": _X,
            "input": _X,
            "weight": _VECTOR,
            "runningMean": None,
            "runningVar": None,
            "saveMean": _VECTOR,
            "saveInvstd": _VECTOR,
            "training": True,
            "eps": 1e-5,
            "outputMask": [True, True, True],
        },
        {"gradInput": _X, "gradWeight": _VECTOR, "gradBias": _VECTOR},
    ),
    "aclnnGroupNorm": (
        {
            "self": _X,
            "gamma": _VECTOR,
            "beta": _VECTOR,
            "N": 2,
            "C": 8,
            "HxW": 36,
            "group": 4,
            "eps": 1e-5,
        },
        {"out": _X, "meanOut": _PER_GROUP, "rstdOut": _PER_GROUP},
    ),
    "aclnnLayerNorm": _LAYER_NORM,
    "aclnnLayerNormWithImplMode": (*_LAYER_NORM, {"implMode": 0}),
    "aclnnRmsNorm": ({"x": _X, "gamma": _ROW, "epsilon": 1e-6}, {"yOut": _X, "rstdOut": _PER_ROW}),
}
OPERATORS = tuple(_SAMPLES)

# The C parameters that the Python functions work out for themselves.
_NOT_IN_PYTHON = {"autoPad", "cubeMathType", "N", "C", "HxW"}

# The samples' arguments that may be null, besides those whose names say so.
_OPTIONAL = {
    "aclnnMaxPoolV3": {"pads"},
    "aclnnAvgPoolUpdate": {"pads"},
    "aclnnAvgPool2dBackward": {"stride"},
    "aclnnBatchNorm": {"weight", "bias"},
    "aclnnBatchNormBackward": {"weight", "saveMean", "saveInvstd"},
    "aclnnGroupNorm": {"gamma", "beta"},
}


def arguments(name, /, **changes):
    """The sample's C arguments, without data. A dict changes a tensor's fields."""
    values = {key: value for part in _SAMPLES[name] for key, value in part.items()}
    for key, change in changes.items():
        values[key] = values[key].but(**change) if isinstance(change, dict) else change
    return values


def tensor_names(name):
    return [key for key, value in arguments(name).items() if isinstance(value, Spec)]


def is_optional(name, key):
    return key.endswith("Optional") or key in _OPTIONAL.get(name, ())


def output_names(name):
    return list(_SAMPLES[name][1])


def _random_data(rng, key, spec):
    array = random_array(rng, spec.shape, NUMPY_DTYPES[DATA_TYPES[spec.dtype]])
    return array % (_X.shape[2] * _X.shape[3]) if key == "indices" else array


def with_data(rng, values):
    """Replaces each Spec with a random array."""
    return {
        key: _random_data(rng, key, value) if isinstance(value, Spec) else value
        for key, value in values.items()
    }


def python_call(rng, name):
    """The operator's Python function, and the sample as its keywords."""
    inputs = with_data(rng, _SAMPLES[name][0])
    keywords = {python_name(key): inputs[key] for key in inputs if key not in _NOT_IN_PYTHON}
    return getattr(aclnn_py, python_name(name)), keywords


def map_arrays(change, keywords):
    return {
        key: change(value) if isinstance(value, np.ndarray) else value
        for key, value in keywords.items()
    }


def as_tuple(result):
    return result if isinstance(result, tuple) else (result,)
