"""What the pickles of earlier releases need in order to open.

A pickle names the module of each class and function in it. When such a module goes, add a line to
`MOVED`. A module that stays must go on importing a name that has left it.
"""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, Final

MOVED: Final = {
    # "old module": "new module", or for a single name, "old module:Name": "new module:NewName".
    "adapters.encoding": "adapters.games",
    "adapters.features": "adapters.base",
    "bid.queries": "bid",
    "bid.views": "bid",
    "core.extras": "core.errors",
    "deck_board.queries": "deck_board",
    "deck_board.views": "deck_board",
    "text.commands": "text",
    "text.describing": "text",
    "text.errors": "text",
    "text.house_rules": "text",
    "text.labels": "text",
    "text.languages": "text",
    "text.printing": "text",
    "text.rendering": "text",
    "text.rulebooks": "text",
}

_PREFIX: Final = "monopol_rules."


class _OldModules:
    """An import hook. It is asked last, so it supplies only the modules that are gone."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        old = name.removeprefix(_PREFIX)
        moved = name != old and any(key.partition(":")[0] == old for key in MOVED)
        return ModuleSpec(name, self) if moved else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        old = module.__name__.removeprefix(_PREFIX)
        vars(module)["__getattr__"] = lambda name: _find(old, name)


def _find(old_module: str, name: str) -> Any:
    home = MOVED.get(f"{old_module}:{name}") or MOVED.get(old_module)
    if home is None or name.startswith("__"):
        raise AttributeError(f"module {_PREFIX + old_module!r} has no attribute {name!r}")
    module, _, new_name = home.partition(":")
    return getattr(import_module(_PREFIX + module), new_name or name)


sys.meta_path.append(_OldModules())
