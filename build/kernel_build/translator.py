"""Translates the dialect of schmear/players/kernel/dialect.py into Cython."""

import ast
import operator
from collections.abc import Callable, Mapping

_TYPES = {
    "int": "cython.int",
    "bool": "cython.bint",
    "float": "cython.double",
    "None": "cython.void",
    "list[int]": "cython.p_int",
    "Any": "object",
    "Mask": "cython.ulonglong",
    "Short": "cython.short",
    "Weights": "cython.p_short",
}
# Code that runs without the GIL raises nothing, and checking whether it had would take the GIL.
_DECORATORS = {
    "native": ("cfunc", "inline", "nogil", "exceptval(check=False)"),
    "exported": ("ccall", "inline", "nogil", "exceptval(check=False)"),
}
# All the files become one module, so they need not import one another.
_JOINED_IMPORTS = ("schmear.players.kernel", "train", "typing")
_ARITHMETIC: dict[type[ast.operator], Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
}


def translate(source: str, constants: Mapping[str, object], features: Mapping[str, object]) -> str:
    """Each constant `NAME` and feature `f.NAME` becomes a literal, for the C compiler to fold."""
    return ast.unparse(_Translator(constants, features).visit(ast.parse(source)))


class _Translator(ast.NodeTransformer):
    def __init__(self, constants: Mapping[str, object], features: Mapping[str, object]) -> None:
        self._constants, self._features = constants, features

    def visit_Module(self, node: ast.Module) -> ast.AST:
        statements = node.body[1:] if ast.get_docstring(node) else node.body
        node.body = [one for one in statements if not _is_joined_import(one)]
        self.generic_visit(node)
        for place, one in enumerate(node.body):
            if isinstance(one, ast.AnnAssign) and one.value:
                name, kind, value = map(ast.unparse, (one.target, one.annotation, one.value))
                node.body[place] = ast.parse(f"{name} = cython.declare({kind}, {value})").body[0]
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        node.decorator_list = [_expression("cython.final"), _expression("cython.cclass")]
        return self.generic_visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        marks = [mark for one in node.decorator_list for mark in _DECORATORS[ast.unparse(one)]]
        node.decorator_list = [_expression(f"cython.{mark}") for mark in marks]
        node.returns = self._type(node.returns) if marks and node.returns else None
        for argument in node.args.args:
            argument.annotation = argument.annotation and self._type(argument.annotation)
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        node.annotation = self._type(node.annotation)
        return self.generic_visit(node)

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        # For `a.b.c += 1`, Cython would hold a reference to `a.b`, which takes the GIL.
        self.generic_visit(node)
        value = ast.BinOp(_expression(ast.unparse(node.target)), node.op, node.value)
        return ast.copy_location(ast.Assign([node.target], value), node)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if ast.unparse(node.value) == "f" and node.attr.isupper():
            return _expression(f"({self._features[node.attr]})")
        return self.generic_visit(node)

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if node.id.isupper() and node.id in self._constants:
            return _expression(f"({self._constants[node.id]})")
        return _expression("cython.nogil") if node.id == "unlocked" else node

    def _type(self, annotation: ast.expr) -> ast.expr:
        match self.visit(annotation):
            case ast.Subscript(ast.Name("Annotated"), ast.Tuple([ast.Subscript(_, ast.Name(item)), length])):
                return _expression(f"{_TYPES[item]}[{_length(length)}]")
            case other:
                text = ast.unparse(other)
                return _expression(_TYPES.get(text, text))


def _length(node: ast.expr) -> int:
    """Of an array, which Cython wants as one number."""
    match node:
        case ast.Constant(int(number)):
            return number
        case ast.BinOp(left, sign, right) if type(sign) in _ARITHMETIC:
            return _ARITHMETIC[type(sign)](_length(left), _length(right))
    raise ValueError(f"An array's length must be a sum or product of constants, not {ast.unparse(node)}.")


def _is_joined_import(node: ast.stmt) -> bool:
    return isinstance(node, ast.ImportFrom) and str(node.module).startswith(_JOINED_IMPORTS)


def _expression(text: str) -> ast.expr:
    return ast.parse(text, mode="eval").body
