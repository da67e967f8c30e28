"""Kabal: Klondike solitaire in a Telegram chat."""
