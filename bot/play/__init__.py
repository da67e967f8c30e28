"""What a player can do, each within one transaction. Nothing here knows Telegram or words."""
