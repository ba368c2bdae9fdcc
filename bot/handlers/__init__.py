"""An update in, one commit out. Private."""
