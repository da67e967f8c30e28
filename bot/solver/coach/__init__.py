"""The coach: advice, odds and reviews that use only the cards that the player has seen."""
