"""The option --soc."""

from _aclnn_native.raw import lib

from _aclnn_cli import Failure
from aclnn_py import AclnnError, soc


def family_of(chip: str) -> int:
    """An index into FAMILIES. An unknown name ends the command."""
    try:
        with soc(chip):
            return lib.aclnnLitePrivateCurrentFamily()
    except AclnnError as error:
        raise Failure(error) from None
