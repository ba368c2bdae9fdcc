"""The RQ jobs, the sweep of what is due, and the pool that runs them. Private."""
