"""The rules of the games: one file for each in `games`, and here the parts that they share."""
