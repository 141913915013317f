import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
MUST_NOT_IMPORT = {
    "simulator": ("pitstop", "reports", "strategies", "pandas", "matplotlib"),
    "strategies": ("pitstop", "reports"),
    "reports": ("pitstop", "strategies", "simulator.runner", "simulator.chunk"),
}


@pytest.mark.parametrize(("package", "forbidden"), MUST_NOT_IMPORT.items())
def test_nothing_imports_upward(package, forbidden):
    nodes = [
        node for file in (ROOT / package).rglob("*.py") for node in ast.walk(ast.parse(file.read_bytes()))
    ]
    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    imported |= {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    assert imported
    assert [name for name in imported if name.startswith(forbidden)] == []
