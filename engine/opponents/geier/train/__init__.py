"""Rebuilds the weights of Geier's `hard`.

Private: nothing here is offered to other programs (see docs/python.md).
"""

__all__: list[str] = []
