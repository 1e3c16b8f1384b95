"""Commands and controls: options in, one call to the referee out."""
