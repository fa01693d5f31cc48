"""What the multiplication games share, in pure Python."""
