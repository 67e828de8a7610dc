"""What run.py does before it can start Cascade. It may import only the standard library."""
