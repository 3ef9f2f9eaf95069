"""Tables of what phase 1 accepts and refuses, as changes to the calls of support/samples.py.

A change is a keyword, for a whole argument, or comes from `shape`, `dtype` or `tag`.
"""

from dataclasses import dataclass

import pytest

import aclnn_py
from support import raw, samples


def _field(field):
    return lambda keys, value: {key: {field: value} for key in keys.split()}


# Each takes the names of some tensors, separated by spaces, and their new value.
shape, dtype, tag = map(_field, ("shape", "dtype", "format"))


@dataclass
class Rule:
    status: int
    text: str
    changes: dict
    chip: str | None
    does_nothing: bool = False

    def check(self, name):
        arguments = samples.arguments(name, **self.changes)
        with aclnn_py.soc(self.chip):
            if self.status:
                raw.assert_refused(name, arguments, self.status, self.text)
                return
            call = raw.assert_accepted(name, arguments)
            if self.does_nothing:
                assert (call.workspace_size, call.launch()) == (0, 0)  # every address is null


def _merged(fields, arguments):
    changes = dict(arguments)
    for change in fields:
        for key, values in change.items():
            changes[key] = changes.get(key, {}) | values
    return changes


def accepted(*fields, on=None, **arguments):
    return Rule(0, "", _merged(fields, arguments), on)


def no_op(*fields, on=None, **arguments):
    return Rule(0, "", _merged(fields, arguments), on, does_nothing=True)


def refused(text, *fields, status=raw.INVALID, on=None, **arguments):
    """`text` is a part of the message."""
    return Rule(status, text, _merged(fields, arguments), on)


def refused_late(text, *fields, **options):
    return refused(text, *fields, status=raw.INNER_NULLPTR, **options)


def each_rule(*rules):
    return pytest.mark.parametrize("rule", rules, ids=lambda rule: rule.text or "accepted")
