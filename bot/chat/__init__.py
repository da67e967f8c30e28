"""Telegram: taking updates in, wording what happens, and sending it out."""
