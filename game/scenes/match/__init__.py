"""What the scene of any game beyond patience is built on."""
