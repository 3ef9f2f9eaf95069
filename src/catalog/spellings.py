"""PyTorch's keyword for each parameter that CANN's related operators spell in several ways."""

from catalog.schema import Family, Row

_BY_FAMILY = {
    "pooling": {
        "ksize": "kernel_size",
        "kernel_shape": "kernel_size",
        "strides": "stride",
        "pads": "padding",
        "paddings": "padding",
        "dilations": "dilation",
    },
    "norm": {
        "gamma": "weight",
        "scale": "weight",
        "beta": "bias",
        "offset": "bias",
        "mean": "running_mean",
        "variance": "running_var",
        "epsilon": "eps",
        "is_training": "training",
        "group": "num_groups",
    },
    "pointwise": {"clip_value_min": "min", "clip_value_max": "max"},
    "reduce": {"dims": "dim", "keep_dim": "keepdim", "keep_dims": "keepdim", "p_scalar": "p"},
}


def other_spellings(family: Family, row: Row) -> dict[str, str]:
    """From PyTorch's keywords to the parameters of the row's Python function."""
    keywords = _BY_FAMILY.get(family.name, {})
    inputs = (each for each in row.entries[0].parameters if each.in_python and not each.is_output)
    names = (each.python_name for each in inputs)
    return {keywords[name]: name for name in names if name in keywords}


def sentence(spellings: dict[str, str]) -> str:
    pairs = ", ".join(f"`{keyword}` for `{name}`" for keyword, name in spellings.items())
    return f"PyTorch's keywords serve too: {pairs}."
