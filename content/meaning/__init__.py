"""What content means, with no Django: the rules of a game may import these."""
