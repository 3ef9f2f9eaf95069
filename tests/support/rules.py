"""Tables of what phase 1 accepts and refuses, as changes to the calls of tests/table/.

A change is a keyword, for a whole argument, or comes from `shape`, `dtype` or `tag`.
`samples.check_rule` makes the call.
"""

from dataclasses import dataclass

import pytest

from support import raw


def _field(field):
    return lambda keys, value: {key: {field: value} for key in keys.split()}


# Each takes the names of some tensors, separated by spaces, and their new value.
shape, dtype, tag = map(_field, ("shape", "dtype", "format"))


def shapes(**by_name):
    return {key: {"shape": tuple(map(int, value))} for key, value in by_name.items()}


@dataclass
class Rule:
    status: int
    words: tuple
    changes: dict
    chip: str | None
    does_nothing: bool = False
    has_values: bool = False

    def __str__(self):
        return " ".join(self.words) or "accepted"


def _merged(fields, arguments):
    changes = dict(arguments)
    for change in fields:
        for key, values in change.items():
            changes[key] = changes.get(key, {}) | values
    return changes


def accepted(*fields, on=None, **arguments):
    return Rule(0, (), _merged(fields, arguments), on)


def computes(*fields, **arguments):
    """Accepted, and the results are those of the row's reference."""
    return Rule(0, (), _merged(fields, arguments), None, has_values=True)


def no_op(*fields, on=None, **arguments):
    return Rule(0, (), _merged(fields, arguments), on, does_nothing=True)


def refused(text, *fields, status=raw.INVALID, on=None, **arguments):
    """`text` is a part of the message, or a tuple of parts."""
    words = text if isinstance(text, tuple) else (text,)
    return Rule(status, words, _merged(fields, arguments), on)


def only_in_cann(name, *fields, **arguments):
    return refused((name, "CANN accepts", "this library does not"), *fields, **arguments)


def refused_late(text, *fields, **options):
    return refused(text, *fields, status=raw.INNER_NULLPTR, **options)


def each_rule(*rules):
    return pytest.mark.parametrize("rule", rules, ids=str)
