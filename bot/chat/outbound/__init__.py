"""From what is stored to Telegram, paced for each chat."""
