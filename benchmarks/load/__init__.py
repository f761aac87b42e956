"""Load on a real server, over HTTP on loopback, with durable commits."""
