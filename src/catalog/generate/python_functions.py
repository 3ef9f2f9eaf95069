"""The typed Python function of each row, a module for each family, and the package's exports."""

import builtins
import inspect
import json
import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence

from catalog import spellings
from catalog.generate import COLUMNS, MARK
from catalog.schema import NO_DEFAULT, OPTIONAL, Entry, Family, Kind, Parameter, Row, snake_case

# The names that a module may use, in the order of its imports. None stands for an empty line.
_IMPORTS = (
    ("collections.abc", "Sequence"),
    ("typing", "NamedTuple"),
    None,
    ("numpy.typing", "DTypeLike"),
    None,
    ("aclnn_py", "_adapters"),
    ("aclnn_py._arrays", "Array"),
    ("aclnn_py._attributes", "Ints Number is_number"),
    ("aclnn_py._operator", "Operator also_spelled plannable"),
    ("aclnn_py._resources", "Stream"),
    ("aclnn_py._tensor", "Outputs TensorLike"),
)

# What the package exports besides the operators.
_EXPORTS = {
    "": ["capi"],
    "._errors": ["AclnnError"],
    "._executor": ["Executor"],
    "._operator": ["plan"],
    "._resources": ["Stream", "Workspace"],
    "._settings": [
        "__version__",
        "finding_count",
        "get_num_threads",
        "set_num_threads",
        "set_output_cache",
        "soc",
    ],
    "._tensor": ["Tensor"],
}
_PACKAGE_DOC = '''"""CANN's operators on a CPU, over NumPy arrays.

>>> import aclnn_py
>>> aclnn_py.max_pool([[[1, 2], [4, 3]]], 2)
array([[[4.]]], dtype=float32)

In the signatures, `TensorLike` is a NumPy array, a PyTorch tensor or another DLPack object, a
`Tensor`, or a list of numbers. `Array` is a NumPy array, `Ints` an integer or a sequence of them,
and `Outputs` a tuple with an array or None for each result.
"""
'''


def _bracketed(start: str, items: Sequence[str], end: str = ")", indent: str = "") -> str:
    """As ruff formats it: on one line if that fits, or else one item a line."""
    line = f"{indent}{start}{', '.join(items)}{end}"
    if len(line) <= COLUMNS:
        return line
    return "\n".join(
        [indent + start, *(f"{indent}    {item}," for item in items), indent + end[-1]]
    )


def _literal(value: object) -> str:
    return json.dumps(value) if isinstance(value, str) else repr(value)


def _outputs(row: Row) -> list[Parameter]:
    return [parameter for parameter in row.entries[0].parameters if parameter.is_output]


def _output_types(row: Row) -> tuple[str, str]:
    """Of `out`, and of the result."""
    if any(each.kind is Kind.TENSOR_LIST for each in _outputs(row)):
        return "Sequence[TensorLike]", "list[Array]"
    return ("Outputs", row.results[0]) if row.results else ("TensorLike", "Array")


def signature(row: Row, *, typed: bool) -> list[str]:
    """The function's parameters, as source."""
    parameters: list[tuple[str, str, object]] = []
    for each in row.entries[0].parameters:
        if each.in_python and not each.is_output:
            annotation = each.annotation or each.kind.python + " | None" * (OPTIONAL in each.flags)
            parameters.append((each.python_name, annotation, each.default))
    positional = len(parameters)
    if _outputs(row):
        parameters.append(("out", f"{_output_types(row)[0]} | None", None))
    parameters.append(("stream", "Stream | None", None))

    source = []
    for name, annotation, default in parameters:
        declared, equals = (f"{name}: {annotation}", " = ") if typed else (name, "=")
        source.append(declared if default is NO_DEFAULT else declared + equals + _literal(default))
    return [*source[:positional], "*", *source[positional:]]


def _in_python_words(row: Row) -> str:
    """The summary, with Python's names for the parameters in its pieces of code."""
    names = {each.name: each.python_name for each in row.entries[0].parameters}
    return re.sub(
        "`.*?`",
        lambda code: re.sub(r"\w+", lambda word: names.get(word[0], word[0]), code[0]),
        row.summary,
    )


def _paragraphs(row: Row) -> list[str]:
    """Of a docstring that the row does not spell out."""
    first = row.entries[0].parameters[0].python_name
    paragraphs = [_in_python_words(row) + ("" if _outputs(row) else f" Returns `{first}`.")]
    paragraphs += filter(None, row.more.split("\n\n"))
    if row.scalar_form:
        second = row.entries[0].parameters[1].python_name
        paragraphs.append(f"`{second}` is an array, which broadcasts, or a number.")
    return paragraphs


def _filled(paragraph: str) -> str:
    return paragraph if paragraph.startswith(">>>") else textwrap.fill(paragraph, COLUMNS - 7)


def _docstring(row: Row, keywords: dict[str, str]) -> str:
    if row.doc:
        text = '"""' + inspect.cleandoc(row.doc)
    else:
        first, *rest = _paragraphs(row)
        text = "\n\n".join(map(_filled, ['"""' + first, *rest]))
    if keywords:
        prose, prompt, examples = text.partition("\n\n>>>")
        text = f"{prose}\n\n{_filled(spellings.sentence(keywords))}{prompt}{examples}"
    return textwrap.indent(text + ('\n"""' if "\n" in text else '"""'), " " * 4)


def _constant(entry: Entry) -> str:
    return f"_{snake_case(entry.name).upper()}"


def _function(family: Family, row: Row) -> Iterator[str]:
    entry = row.entries[0]
    yield "@plannable"
    if keywords := spellings.other_spellings(family, row):
        yield _bracketed("@also_spelled(", [f'{key}="{name}"' for key, name in keywords.items()])
    yield f"def {row.python_name}("
    yield from (f"    {parameter}," for parameter in signature(row, typed=True))
    yield f") -> {_output_types(row)[1]}:"
    yield _docstring(row, keywords)
    yield from (f"    {statement}" for statement in row.prelude)
    inputs = [p.passed_as or p.python_name for p in entry.parameters if not p.is_output]
    yield _bracketed("inputs = (", inputs, ",)" if len(inputs) == 1 else ")", indent=" " * 4)
    callee = _constant(entry)
    if row.scalar_form:
        test = f"is_number({entry.parameters[1].python_name})"
        yield f"    operator = {_constant(row.scalar_form)} if {test} else {callee}"
        callee = "operator"
    yield f"    return {callee}.call(inputs, {'out' if _outputs(row) else 'None'}, stream)"


def _operator(family: Family, row: Row, entry: Entry) -> str:
    arguments = [f'"aclnn{entry.name}"']
    arguments += [row.results[0]] if row.results else []
    arguments += ["promotes=True"] if family.promotes else []
    arguments += [f'function="{row.python_name}"'] if entry is row.scalar_form else []
    generic = "" if row.results else f"[{_output_types(row)[1]}]"
    start = f"{_constant(entry)} = Operator{generic}("
    line = f"{start}{', '.join(arguments)})"
    return line if len(line) <= COLUMNS else _bracketed(start, arguments)


def _result_class(name: str, fields: str) -> str:
    """A field that ends in a question mark may be None."""
    members = (f"{each.rstrip('?')}: Array{' | None' * ('?' in each)}" for each in fields.split())
    return "\n    ".join([f"class {name}(NamedTuple):", *members])


def _imports(code: str) -> str:
    used = set(re.findall(r"\w+", re.sub(r'""".*?"""', "", code, flags=re.DOTALL)))
    lines = []
    for module, names in (entry or ("", "") for entry in _IMPORTS):
        wanted = [name for name in names.split() if name in used]
        if wanted or not module:
            lines.append(f"from {module} import {', '.join(wanted)}" if module else "")
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def _module(family: Family) -> str:
    classes = dict(row.results for row in family.rows if row.results)
    operators = (
        _operator(family, row, entry)
        for row in family.rows
        for entry in row.entries
        if entry is row.entries[0] or entry is row.scalar_form
    )
    code = "\n\n\n".join(
        [
            *(_result_class(*each) for each in classes.items()),
            "\n".join(operators),
            *("\n".join(_function(family, row)) for row in family.rows),
        ]
    )
    gap = "\n" * (3 if classes else 2)
    # help() then shows the aliases' names, and not the long unions that they stand for.
    imports = f"from __future__ import annotations\n\n{_imports(code)}"
    return f'"""{family.title}."""\n\n# {MARK}\n\n{imports}{gap}{code}\n'


def _in_import_order(names: Iterable[str]) -> list[str]:
    return sorted(set(names), key=lambda name: (not name[0].isupper(), name.lower()))


def _natural_order(name: str) -> str:
    """As the linter sorts `__all__`: log2 comes before log10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(3), name)


def _package(families: Sequence[Family]) -> str:
    exports = dict(_EXPORTS)
    for family in families:
        results = (row.results[0] for row in family.rows if row.results)
        exports[f"._{family.name}"] = [*results, *(row.python_name for row in family.rows)]
    imports = []
    for module, names in sorted(exports.items()):
        start, ordered = f"from aclnn_py{module} import ", _in_import_order(names)
        shadowing = [name for name in ordered if hasattr(builtins, name)]
        ordered = [name for name in ordered if name not in shadowing]
        imports += [f"{start}{name} as {name}" for name in shadowing]
        line = start + ", ".join(ordered)
        imports.append(line if len(line) <= COLUMNS else _bracketed(start + "(", ordered))
    public = {name for names in exports.values() for name in names}
    listed = sorted((name for name in public if not hasattr(builtins, name)), key=_natural_order)
    everything = [f'"{name}"' for name in listed]
    return (
        f"{_PACKAGE_DOC}\n# {MARK}\n# isort: skip_file\n\n"
        + "from aclnn_py import _pickles as _pickles\n"
        + "\n".join(imports)
        + "\n\n# Without the names of Python's builtins, which `import *` must not replace."
        + f"\n{_bracketed('__all__ = [', everything, ']')}\n"
    )


def files(families: Sequence[Family]) -> dict[str, str]:
    modules = {f"aclnn_py/_{family.name}.py": _module(family) for family in families}
    return modules | {"aclnn_py/__init__.py": _package(families)}
