"""Jungo's opponents and coach. Private."""
