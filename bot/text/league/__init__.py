"""The league's words and its export."""
