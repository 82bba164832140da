"""The strings that follow annotated fields, which editors show but Python drops, for help()."""

import ast
import inspect
import sys
from functools import cache
from itertools import pairwise


@cache
def field_docs(module: str) -> dict[tuple[str, str], str]:
    """Each field's string, by class and field. A module shipped without its source has none."""
    try:
        statements = ast.parse(inspect.getsource(sys.modules[module])).body
    except OSError:
        return {}
    docs = {}
    for owner in (it for it in statements if isinstance(it, ast.ClassDef)):
        for pair in pairwise(owner.body):
            match pair:
                case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(doc))):
                    docs[owner.name, name] = doc
    return docs
