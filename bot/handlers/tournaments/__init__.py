"""Scheduling, entering and managing tournaments. Their buttons' verbs begin with t. Private."""
