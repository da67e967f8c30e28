"""From Telegram to a committed transaction. An update is confirmed only after that."""
