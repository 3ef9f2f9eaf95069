"""Enough reading of C and C++ to tell what a name does, without the headers that parsing needs."""

import re
from enum import Enum, auto

_COMMENT_OR_LITERAL = re.compile(
    r"""//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'""", re.DOTALL
)
INCLUDE = re.compile(r"""^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)""", re.MULTILINE)

# What may come before a name.
_MEMBER = re.compile(r"(\.|->|\w::)\s*\Z")
_MACRO_NAME = re.compile(r"#\s*define\s+\Z")
_MACRO_BODY = re.compile(r"#\s*define\s+\w+\s+\Z")
_NO_TYPES = "and const do else extern inline new not or return static typedef"
_TYPE = re.compile(rf"\b(?!({'|'.join(_NO_TYPES.split())})\b)\w+(\s+|\s*(\*+|&)|(\*+|&|>+)\s*)\Z")

# What may come after it.
_PARAMETERS = r"\((?:[^(){};]|\([^(){};]*\))*\)"
_BODY = re.compile(rf"\s*{_PARAMETERS}(\s*(const|noexcept|override|final))*\s*(->[^{{}};]*)?\{{")
_ARGUMENTS = re.compile(r"\s*\(")
_INITIALIZER_OR_POINTER = re.compile(r"\s*(=(?!=)|\)\s*\()")  # x = 1, or int (*x)(int)
_DECLARATOR = re.compile(r"\s*([*&>]|\w)")


class Role(Enum):
    DEFINED = auto()  # as a function, a variable, a type or a macro
    DECLARED = auto()  # a prototype, or a variable with a constructor's arguments
    CALLED = auto()
    MENTIONED = auto()  # as a pointer to a function, or a macro's argument
    TYPE = auto()
    MEMBER = auto()


def blanked(text: str, *, keep_strings: bool) -> str:
    """Without its comments. Everything else keeps its place."""

    def blank(match: re.Match[str]) -> str:
        return match[0] if keep_strings and match[0][0] != "/" else re.sub(".", " ", match[0])

    return _COMMENT_OR_LITERAL.sub(blank, text)


def role_of(name: re.Match[str]) -> Role:
    """Of a name in blanked code."""
    code, end = name.string, name.end()
    # The last word of a directive on an earlier line is no type.
    before = re.sub(r"#.*\n", ";", code[max(name.start() - 80, 0) : name.start()])
    if _MACRO_NAME.search(before) or _BODY.match(code, end):
        return Role.DEFINED
    if _MEMBER.search(before):
        return Role.MEMBER
    follows_type = _TYPE.search(before) and not _MACRO_BODY.search(before)
    if _ARGUMENTS.match(code, end):
        return Role.DECLARED if follows_type else Role.CALLED
    is_typedef = before.rstrip().endswith("}") and code.startswith(";", end)
    if follows_type or is_typedef or _INITIALIZER_OR_POINTER.match(code, end):
        return Role.DEFINED
    ends_macro = _MACRO_BODY.search(before)
    return Role.TYPE if _DECLARATOR.match(code, end) and not ends_macro else Role.MENTIONED
