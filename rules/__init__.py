"""The games. Nothing here knows Discord, a database, a clock or a global random generator."""
