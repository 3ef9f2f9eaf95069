"""Includes point one way, as docs/architecture.md draws them."""

import re
from graphlib import TopologicalSorter

from support.programs import ROOT

SOURCE = ROOT / "src"
PAGE = (ROOT / "docs/architecture.md").read_text()
MAY_INCLUDE = {
    layer: set(re.findall(r"`(\w+)`", uses))
    for layer, uses in re.findall(r"^\| `(\w+)` \|.*\|(.*)\|$", PAGE, re.MULTILINE)
}


def includes():
    """Each file's includes, as paths from src/."""
    files = (path for path in SOURCE.rglob("*") if path.suffix in (".c", ".h", ".inc"))
    return {
        str(path.relative_to(SOURCE)): {
            name
            for name in re.findall(r'#include "(.*)"', path.read_text())
            if (SOURCE / name).exists()
        }
        for path in files
    }


def layer_of(name):
    return name.split("/")[0]


def test_the_page_lists_what_each_layer_includes():
    used = {path.name: set() for path in SOURCE.iterdir() if path.is_dir()}
    for name, included in includes().items():
        used[layer_of(name)] |= set(map(layer_of, included)) - {layer_of(name)}
    assert used == MAY_INCLUDE


def test_each_layer_uses_only_earlier_ones():
    order = list(MAY_INCLUDE)
    for position, layer in enumerate(order):
        assert MAY_INCLUDE[layer] <= set(order[:position])


def test_no_header_includes_itself_by_way_of_others():
    graph = includes()
    assert set(TopologicalSorter(graph).static_order()) == set(graph)  # raises on a cycle
