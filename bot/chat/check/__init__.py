"""`/okey-admin check`: the bot tries its own requests on the real Discord."""
