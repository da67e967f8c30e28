"""The board: a view of a game as a picture or in words, with its caption and buttons."""
