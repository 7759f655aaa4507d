"""The graphical table's server: the built page, and one socket for each open page."""
