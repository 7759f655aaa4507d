"""The league in chat: standings, seasons, boards and corrections."""
