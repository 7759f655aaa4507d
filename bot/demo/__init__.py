"""`okey demo`: the real cogs on a simulated Discord, in the browser."""
