"""The subcommands of `kabal`. Each imports what is heavy only when it runs."""
