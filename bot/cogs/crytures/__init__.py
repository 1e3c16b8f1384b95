"""`/crytures`, and its buttons, menus and forms."""
