"""What each command, button and message does. A handler runs inside its update's transaction."""
