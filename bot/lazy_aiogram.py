"""Importing aiogram without building a validator for each of Telegram's hundreds of types and methods.

aiogram builds them all as it loads, which takes seconds and 100 MB. pydantic builds a model at its first use anyway,
provided that the names in its annotations can be found in its module.
"""

import re
import sys
from collections.abc import Mapping
from importlib import import_module
from typing import Any

from pydantic import BaseModel, ConfigDict


def load_aiogram() -> None:
    """Imports aiogram. Call it before anything else does, and before any thread uses pydantic."""
    rebuild, config = vars(BaseModel)["model_rebuild"], BaseModel.model_config

    def put_off(model: type[BaseModel], /, _types_namespace: Mapping[str, Any] | None = None, **options: Any) -> Any:
        if _types_namespace is None:
            return rebuild.__func__(model, **options)
        annotations = str([field.annotation for field in model.model_fields.values()])
        names = set(re.findall(r"\w+", annotations)) & _types_namespace.keys()
        vars(sys.modules[model.__module__]).update({name: _types_namespace[name] for name in names})
        return None

    BaseModel.model_rebuild = classmethod(put_off)  # type: ignore[assignment]
    BaseModel.model_config = ConfigDict(defer_build=True)  # aiogram asks for it in its types, but not its methods
    try:
        import_module("aiogram")
    finally:
        BaseModel.model_rebuild = rebuild  # type: ignore[method-assign]
        BaseModel.model_config = config
