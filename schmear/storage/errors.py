"""The ways in which a file can be of no use. Every message is a sentence for a player."""

import errno

from schmear.core.errors import BadRecord, SchmearError


class Unreadable(BadRecord):
    """Content that is not what its format says. It is a BadRecord, so one `except` serves any reader."""


class TooNew(Unreadable):
    """Content from a later release: sound, for all we know, and so never to be repaired."""


class StorageError(SchmearError):
    """The disk would not give or take a file."""


_CAUSES = {
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "the disk is full",
    errno.EROFS: "the disk is read-only",
    errno.EACCES: "permission was refused",
    errno.EPERM: "permission was refused",
    errno.ENOENT: "there is no such file or folder",
    errno.EISDIR: "it is a folder",
    errno.EEXIST: "a file is in the way of its folder",
    errno.ENOTDIR: "a file is in the way of its folder",
}


def cause_of(error: Exception) -> str:
    """The end of a sentence: "the disk is full"."""
    if not isinstance(error, OSError):
        return "something unexpected went wrong"
    if error.strerror is None:
        return str(error)  # one of our own, already in such words
    return _CAUSES.get(error.errno or 0) or f'the system reports "{error.strerror.rstrip(".")}"'
