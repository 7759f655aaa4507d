"""One file for each feature, which joins its layers and adds it to the bot. `bot/app.py` lists them."""
