"""The manual's reference pages: the prototypes of each family, and what each product accepts."""

import re
from collections.abc import Iterator, Sequence

from catalog import spellings
from catalog.generate import MARK, headers, python_functions
from catalog.schema import Family
from catalog.support import Names, Product, with_no_product


def _family_page(family: Family) -> Iterator[str]:
    yield f"# {family.title}: reference\n\n<!-- {MARK} -->\n"
    yield "See also the [rules](../README.md), and [each product's dtypes](products.md)."
    for row in family.rows:
        yield f"\n## aclnn{row.entries[0].name}\n\n{row.summary}\n"
        yield f'```c\n#include "aclnnop/aclnn_{row.header}.h"'
        yield from (f"{headers.phase_1(entry)};" for entry in row.entries)
        parameters = ", ".join(python_functions.signature(row, typed=False))
        yield f"```\n\n```python\n{row.python_name}({parameters})\n```"
        if keywords := spellings.other_spellings(family, row):
            yield f"\n{spellings.sentence(keywords)}"


def _products_page(families: Sequence[Family], enums: str) -> Iterator[str]:
    """The table that `aclnn-lite ops` prints into a pipe."""
    codes = {name: int(code) for name, code in re.findall(r"ACL_(\w+) = (\d+)", enums)}

    def listed(names: Names, prefix: str = "") -> str:
        return ", ".join(sorted(names, key=lambda name: codes[prefix + name]))

    yield f"# What each product accepts\n\n<!-- {MARK} -->\n"
    yield "The dtypes and tags are those of the data. `aclnn-lite ops NAME` shows one operator's.\n"
    yield "| Operator | Products | Dtypes | Format tags |\n| --- | --- | --- | --- |"
    entries = (entry for family in families for entry in family.entries)
    for entry in sorted(entries, key=lambda entry: entry.name):
        supports = with_no_product(entry.support)
        rows: dict[str, list[str]] = {}
        for product in Product:
            cells = "not available | "
            if support := supports.get(product):
                cells = f"{listed(support.dtypes)} | {listed(support.formats, 'FORMAT_') or 'any'}"
            rows.setdefault(cells, []).append(product.value)
        for cells, products in rows.items():
            yield f"| aclnn{entry.name} | {', '.join(products)} | {cells} |"


def files(families: Sequence[Family], enums: str) -> dict[str, str]:
    """`enums` is the C that defines aclDataType and aclFormat, whose order the lists follow."""
    pages = {family.name: _family_page(family) for family in families}
    pages["products"] = _products_page(families, enums)
    return {
        f"docs/operators/reference/{name}.md": "\n".join(lines) + "\n"
        for name, lines in pages.items()
    }
