"""What tells a host how the bot is doing: `kabal doctor`, `kabal status` and its metrics."""
