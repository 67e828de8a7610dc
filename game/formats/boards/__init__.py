"""Text boards, as other programs write them and as people type them."""
