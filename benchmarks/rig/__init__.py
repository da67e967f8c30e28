"""What the measures share: bots in processes of their own, and players to tap at them."""
