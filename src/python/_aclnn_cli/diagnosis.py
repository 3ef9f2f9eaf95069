"""One sentence on what a program that failed to build or to run needs, and this library lacks."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from _aclnn_cli import Failure, uses
from _aclnn_cli.survey import Survey
from _aclnn_cli.uses import Kind, Use

_COMPLAINT = re.compile(r"\berror\b|undefined (reference|symbol)")
_NOT_LOADED = 127  # the status with which the loader gives up on a symbol
_ABSENT_HEADER = re.compile(r"([\w./]+\.h)(?:: No such file|' file not found)")


def _surveyed(files: Sequence[Path], include_dirs: Sequence[Path]) -> dict[Use, str]:
    survey = Survey(include_dirs)
    for path in files:
        with suppress(Failure):  # the program's own failure matters more
            survey.read(path)
    return survey.uses()


def _operator_of(header: str) -> str | None:
    """aclnnop/aclnn_add_rms_norm.h gives aclnnAddRmsNorm."""
    match = re.fullmatch(r"aclnn_(?!ops_)(\w+)\.h", Path(header).name)
    return "aclnn" + "".join(map(str.capitalize, match[1].split("_"))) if match else None


def _sentence(needed: Iterable[Use]) -> str | None:
    """On the kind that tells most: an operator says more than the header that declares it."""
    lacking = sorted({use for use in needed if use.is_lacking})
    names = {kind: [use.name for use in lacking if use.kind == kind] for kind in Kind}
    if types := names[Kind.GRAPH_TYPE]:
        return (
            f"this program uses the operator type{'s' * (len(types) > 1)} {', '.join(types)},"
            " which aclnn_lite does not implement; `aclnn-lite ops --graph` lists those that it has"
        )
    if prototypes := list(filter(uses.PROTOTYPE_HEADER.fullmatch, names[Kind.HEADER])):
        return f"aclnn_lite does not provide {prototypes[0]}; all_ops.h has every operator class"
    implied = (Use(Kind.OPERATOR, name) for name in map(_operator_of, names[Kind.HEADER]) if name)
    if operators := names[Kind.OPERATOR] or [use.name for use in implied if use.is_lacking]:
        return (
            f"this program uses {', '.join(operators)}, which aclnn_lite does not implement;"
            " `aclnn-lite ops` lists the operators that it has"
        )
    listed = ", ".join(use.name for use in lacking)
    return f"aclnn_lite does not provide {listed}" if lacking else None


def of_build(messages: str, files: Sequence[Path], include_dirs: Sequence[Path]) -> str | None:
    """None if the compiler's `messages` are about something else."""
    complaints = "\n".join(filter(_COMPLAINT.search, messages.splitlines()))
    surveyed = _surveyed(files, include_dirs)
    absent = [Use(Kind.HEADER, name) for name in _ABSENT_HEADER.findall(complaints)]
    if headers := [use for use in absent if use in surveyed or uses.CANN_HEADER.match(use.name)]:
        # The compiler stopped there, and never saw the rest.
        return _sentence([*headers, *surveyed])
    # The compiler also knows of types, and of names that macros put together.
    words = set(re.findall(r"\w+", complaints))
    named = map(uses.use_of_function, uses.CANN_NAME.findall(complaints))
    return _sentence([*named, *(use for use in surveyed if use.name in words)])


def of_run(status: int, files: Sequence[Path], include_dirs: Sequence[Path]) -> str | None:
    """What a build does not notice. RunGraph says it too, but programs often hide their errors."""
    kinds = (Kind.OPERATOR, Kind.FUNCTION) if status == _NOT_LOADED else (Kind.GRAPH_TYPE,)
    return _sentence(use for use in _surveyed(files, include_dirs) if use.kind in kinds)
