"""API keys, league feeds and webhooks."""
