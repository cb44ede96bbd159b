"""Ids, short codes and tokens. Outside tests, `random` must be a `SystemRandom`."""

import hashlib
import hmac
import re
from base64 import b32encode
from random import Random

WATCH = "watch-"
REAL_ID = re.compile("[a-z2-7]{26}")
#: No two of them look alike, and without vowels they spell no word.
CODE_LETTERS = "CDFHJKMNPRTVWX3479"
CODE_LENGTH = 6


def new_id(random: Random) -> str:
    """130 random bits, for a table or a token."""
    return _spelled(random.randbytes(32))


def new_code(random: Random) -> str:
    return "".join(random.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def watch_id(table_id: str) -> str:
    """An id that only watches, and from which the real one cannot be worked out."""
    return WATCH + _spelled(hashlib.sha256(table_id.encode()).digest())


def digest(token: str) -> str:
    """The form in which a token is stored."""
    return hashlib.sha256(token.encode()).hexdigest()


def derived(secret: str, *purpose: object) -> str:
    """A token that can be made again, so that a repeated request gets it although it was never stored."""
    return _spelled(hmac.digest(secret.encode(), ascii(purpose).encode(), "sha256"))


def _spelled(data: bytes) -> str:
    return b32encode(data).decode().lower()[:26]
