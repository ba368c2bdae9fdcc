"""An update in, one commit out.

Private: nothing here is offered to other programs (see docs/python.md).
"""

__all__: list[str] = []
