"""What is wrong with the service: finding it, logging it and telling the owners. Private."""
