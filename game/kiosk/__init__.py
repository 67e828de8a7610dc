"""The kiosk: visits, the attract mode between them, and the operator's way out."""
