"""Put the page where people can open it."""
