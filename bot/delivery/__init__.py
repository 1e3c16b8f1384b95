"""The only code that sends to Discord."""
