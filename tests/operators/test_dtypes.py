"""Every mixture of dtypes, for the operators whose rows say which mixtures they accept."""

from itertools import product

import numpy as np
import pytest

import aclnn_py
from support import raw, samples
from support.chips import CHIPS
from support.dtypes import NUMPY, convert, promote
from table import ROWS

NAMES = [name for name, row in ROWS.items() if row.accepts]
# The whole tables of promotion and conversion. For the others, the usual run has samples.
QUICK = "aclnnAdd", "aclnnAdds", "aclnnCast", "aclnnInplaceFillScalar"
mostly_slow = pytest.mark.parametrize(
    "name", [n if n in QUICK else pytest.param(n, marks=pytest.mark.slow) for n in NAMES]
)


def check_what_each_family_accepts(name, mixtures):
    row, wrong = ROWS[name], []
    calls = [(dtypes, raw.Call(name, samples.typed(name, *dtypes)).handles) for dtypes in mixtures]
    for family, chip in [(None, None), *CHIPS.items()]:
        with aclnn_py.soc(chip):
            for dtypes, handles in calls:
                call = raw.Call(name, handles)
                if any(row.accepts(each, *dtypes) for each in ([family] if family else CHIPS)):
                    right = call.status == 0
                elif call.status == 0:
                    right = not family and row.pooled(*dtypes)
                else:
                    explained = "not have" in call.message or any(d in call.message for d in dtypes)
                    right = call.status == row.status_of_refusal(family) and explained
                if not right:
                    wrong.append((family, dtypes, call.status, call.message))
    assert not wrong, f"{len(wrong)} wrong answers, such as {wrong[:: len(wrong) // 8 + 1]}"


@mostly_slow
def test_every_mixture_is_accepted_or_refused(name):
    check_what_each_family_accepts(name, samples.mixtures(name))


@pytest.mark.parametrize("name", NAMES)
def test_some_mixtures_are_accepted_or_refused(rng, name):
    check_what_each_family_accepts(name, rng.permutation(samples.mixtures(name))[:30].tolist())


@mostly_slow
def test_edge_values_in_every_accepted_mixture(rng, name):
    with_data = samples.with_edge_values if ROWS[name].edge_values else samples.with_data
    for dtypes in samples.mixtures(name):
        if samples.is_accepted(name, dtypes):
            samples.check_values(name, with_data(rng, samples.typed(name, *dtypes)))


@pytest.mark.torch
def test_the_reference_promotes_as_pytorch_does():
    import torch

    types = {name: getattr(torch, np.dtype(dtype).name) for name, dtype in NUMPY.items()}
    for a, b in product(NUMPY, NUMPY):
        if meeting := promote(a, b):
            assert types[meeting] == torch.promote_types(types[a], types[b])


def test_the_reference_rounds_once():
    """NumPy's own conversions to BF16 go through FLOAT, and give the lower neighbours."""
    assert convert(1 + 2**-8 + 2**-40, "BF16") == 1 + 2**-7
    assert float(convert(2**62 + 2**54 + 1, "BF16")) == 2**62 + 2**55
    assert float(convert(2**62 + 2**54, "BF16")) == 2**62
