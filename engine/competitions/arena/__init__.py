"""An arena: it runs for a set time, and seats people again as soon as they are free. Private."""
