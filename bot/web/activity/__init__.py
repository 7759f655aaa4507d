"""The graphical table as a Discord Activity: finding out from Discord who has opened it, and where."""
