"""The cards on screen: their pictures, movement and effects."""
