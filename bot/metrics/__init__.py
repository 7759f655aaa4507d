"""What whoever runs the bot can ask it: `/healthz`, and Prometheus metrics."""
