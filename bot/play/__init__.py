"""Games and rankings, changed within one transaction. It returns what happened, in no words."""
