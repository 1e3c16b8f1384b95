"""`/4e`, and its buttons, menus and forms."""
