"""How close can you sneak? The Stealth house rule of the GURPSworld wiki, for GURPS 4th edition."""
