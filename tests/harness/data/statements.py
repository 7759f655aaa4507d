"""Every statement that the storage classes can send, read from their source."""

import ast
import inspect
import sys

_STAND_INS = {
    "actions": ["set"],
    "pairs": [(1, 2)],
    "personal": "passes",
    "sums": "standings",
    "where": "id",
}
"""For what a statement is put together from as it runs."""


class _Scope(dict):
    """A function's variables, each worked out from its assignment when a statement asks for it."""

    def __init__(self, function, module, known):
        super().__init__(known)
        self._module, self._assigned = module, {}
        for node in ast.walk(function):
            if isinstance(node, ast.Assign):
                (target,), value = node.targets[:1], node.value
                is_many = isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple)
                for name, part in zip(target.elts, value.elts, strict=False) if is_many else [(target, value)]:
                    self._assigned[ast.unparse(name)] = part

    def __missing__(self, name):
        return self.value_of(self._assigned[name])

    def value_of(self, node):
        return eval(ast.unparse(node), vars(self._module), self)


def statements(store):
    """Each with the name of its function."""
    parts = [
        (kind.__module__, part)
        for part in [store, *vars(store).values()]
        for kind in type(part).__mro__
        if part is not store.database and kind.__module__.startswith("data.")
    ]
    helpers = [name for name in sys.modules if name.startswith("data.league.")] + [
        "data.settings.resets",
        "data.serialization",
    ]
    for name, part in [*parts, *((name, None) for name in sorted(set(helpers) - set(dict(parts))))]:
        module = sys.modules[name]
        known = {**_STAND_INS, "self": part}
        if name == "data.league.ledger":
            known["where"] = "table_id = ? AND +kind IN ('hand', 'void')"
        for function in ast.walk(ast.parse(inspect.getsource(module))):
            if isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef):
                scope = _Scope(function, module, known)
                for call in ast.walk(function):
                    method = getattr(call.func, "attr", None) if isinstance(call, ast.Call) else None
                    if method in ("one", "all", "queue", "queue_many") and call.args:
                        yield f"{name}.{function.name}", scope.value_of(call.args[0])
