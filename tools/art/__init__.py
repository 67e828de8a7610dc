"""The pipeline that builds `assets/`. See docs/developers/art.md."""
