"""The Discord front end: requests, actions, screens, pictures, and the writers of messages."""
