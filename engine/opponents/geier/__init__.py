"""Geier's opponents and coach. Private."""
