"""What `aclnn-lite ops` says of each entry point, beyond what the library knows."""

from collections.abc import Sequence

from catalog.generate import MARK
from catalog.schema import Family


def files(families: Sequence[Family]) -> dict[str, str]:
    lines = [f"# {MARK}"]
    for family in families:
        for row in family.rows:
            header = f"aclnnop/aclnn_{row.header}.h"
            for entry in row.entries:
                summary = row.summary if entry is row.entries[0] else f"{row.summary} {entry.note}"
                cells = (family.title, f"aclnn{entry.name}", header, row.python_name, summary)
                lines.append("\t".join(" ".join(cell.split()) for cell in cells))
    return {"src/python/_aclnn_cli/operators.tsv": "\n".join(lines) + "\n"}
