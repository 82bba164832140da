"""What the server takes, and no more."""

import resource
from dataclasses import dataclass, replace

SPARE_FILES = 256
"""For the database, the pages, and the requests that are refused."""


@dataclass(frozen=True, kw_only=True)
class Limits:
    tables: int = 2_000
    connections: int = 10_000
    connections_per_table: int = 50
    table_message_bytes: int = 4_096
    solo_message_bytes: int = 1_048_576
    """Larger, because a solo game's save comes in one message."""
    messages_per_second: float = 50
    message_burst: int = 150
    backlog_bytes: int = 4_194_304
    """How much may wait to be sent to one client before it is dropped as too slow."""
    heartbeat_seconds: float = 10
    """A silent client is pinged after this long, and has half as long again to answer."""
    clock_seconds: float = 2
    """The most of a race's time that a crash can lose."""
    idle_seconds: float = 3_600
    """A table with no command for this long is deleted."""


def with_files_for(limits: Limits) -> Limits:
    """Lets the process open a file for each connection, or takes fewer if the system forbids it.

    Most systems start a process with room for 1,024 or fewer, and let it ask for more.
    """
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = limits.connections + SPARE_FILES
    if most != resource.RLIM_INFINITY:
        files = min(files, most)
    if allowed != resource.RLIM_INFINITY and allowed < files:
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, most))
    room = max(files - SPARE_FILES, files // 2)
    return replace(limits, connections=min(limits.connections, room))
