"""The toy has one way to play, at every level."""
