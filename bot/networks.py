"""Telling this machine and private networks, where plain HTTP may carry a seat, from the internet."""

import ipaddress
import re

_LOCAL_NAME = re.compile(r"[a-z][\w-]*|.+\.(localhost|local|lan|internal|home\.arpa)", re.IGNORECASE)
"""One word, or under a domain that the internet's name servers do not have."""


def is_public_address(host: str) -> bool:
    """False for any name."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return False
    return (getattr(address, "ipv4_mapped", None) or address).is_global


def is_private(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return bool(_LOCAL_NAME.fullmatch(host.rstrip(".")))
    return not is_public_address(host)
