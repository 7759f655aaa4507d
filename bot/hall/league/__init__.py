"""The league's calendar."""
