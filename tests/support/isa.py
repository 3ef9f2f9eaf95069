"""The instruction sets that this processor has."""

from contextlib import contextmanager

from _aclnn_native.raw import lib

from aclnn_py._tables import names

USABLE = names(lib.aclnnLitePrivateIsaName)[: lib.aclnnLitePrivateCurrentIsa() + 1]


@contextmanager
def capped_at(name):
    lib.aclnnLitePrivateCapIsa(USABLE.index(name))
    try:
        yield name
    finally:
        lib.aclnnLitePrivateCapIsa(len(USABLE) - 1)
