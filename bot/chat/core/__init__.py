"""What every feature of chat stands on: requests, their routing, and checks of who may do what."""
