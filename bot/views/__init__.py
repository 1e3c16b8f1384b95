"""Events and state as text, buttons and pictures. All of it is plain data; `delivery` sends it."""
