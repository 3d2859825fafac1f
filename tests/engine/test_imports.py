import ast
import sys
from pathlib import Path

import engine


def test_the_engine_needs_only_the_standard_library():
    imported = set()
    for file in Path(engine.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom):
                imported.add(node.module.partition(".")[0])
            elif isinstance(node, ast.Import):
                imported.update(alias.name.partition(".")[0] for alias in node.names)
    assert imported - sys.stdlib_module_names == {"engine"}
    assert not imported & {"asyncio", "datetime", "os", "secrets", "time"}
