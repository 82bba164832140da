"""Table links, and who is who."""

import hashlib
import re
import secrets

from .messages import BadMessage, Message, field

TOKEN = re.compile(r"[0-9a-f]{32,128}")


def new_table_id() -> str:
    return secrets.token_urlsafe(16)


def person_id(table_id: str, message: Message) -> str:
    """The public id of whoever holds the message's secret token.

    It is a hash, so the server stores no tokens, and knowing an id does not help in using it.
    """
    token = field(message, "token", str)
    if not TOKEN.fullmatch(token):
        raise BadMessage("a token is from 32 to 128 hexadecimal digits")
    return hashlib.sha256(f"{table_id}:{token}".encode()).hexdigest()[:32]
