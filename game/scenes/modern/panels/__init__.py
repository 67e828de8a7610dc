"""The modern table's panels. Each describes itself as a tree of nodes."""
