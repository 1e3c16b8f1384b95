"""`/gurps`, and its buttons, menus and forms."""
