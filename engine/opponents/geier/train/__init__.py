"""Rebuilds the weights of Geier's `hard`. Private."""
