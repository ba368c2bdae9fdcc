"""Converts a store of an earlier release to today's format. No other code knows what the earlier formats were."""

from engine.migrations.steps import has_old_data, migrate, stamp_if_old

__all__ = ["has_old_data", "migrate", "stamp_if_old"]
