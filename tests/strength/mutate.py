"""Every small change of a few kinds to a solution in C, C++ or Python."""

import re
from collections.abc import Iterator
from typing import NamedTuple

# Comments, literals, includes and the arguments of templates stay as they are.
FIXED = re.compile(r"""/\*.*?\*/|//[^\n]*|#[^\n]*|"[^"\n]*"|'[^'\n]*'|(?<=\w)<\w+>|->|<<|>>""", re.DOTALL)

# A pattern, and what may take its place.
SWAPS = {
    r"<(?!=)": ["<="],
    r"<=": ["<", "=="],
    r">(?!=)": [">="],
    r">=": [">", "=="],
    r"==": ["!=", ">="],
    r"!=": ["==", ">"],
    r"(?<=<)( ?[a-zA-Z]\w*)(?= ?[;)])": [r"\1 - 1"],
    r"(?<=range\()([A-Z])(?=\))": [r"\1 - 1", r"1, \1"],
    r"(?<!\+)\+(?![+=])": ["-"],
    r"(?<!-)-(?![-=])": ["+"],
    r"[-+|]=": ["="],
    r" / ": [" % "],
    r" % ": [" / "],
    r"&&": ["||"],
    r"\|\|": ["&&"],
    r"\band\b": ["or"],
    r"\bor\b": ["and"],
    r"!(?!=)|\bnot ": [""],
    r"\btrue\b": ["false"],
    r"\bfalse\b": ["true"],
    r"\bTrue\b": ["False"],
    r"\bFalse\b": ["True"],
    r"\bbreak\b": ["continue"],
    r"\bcontinue\b": ["break"],
}

# One side of `&&` or `||`, if it has no brackets of its own.
OPERAND = r"[^()&|;\n]+"
C_SWAPS = {
    rf"(?:&&|\|\|){OPERAND}(?=[);&|])": [""],
    rf"(?<=\(){OPERAND}(?:&&|\|\|)": [""],
    r"(?<=[;}]\n)( *)if\b": [r"\1else if"],
    r"(?m)^( *)while\b": [r"\1if"],
    # A statement that ends its line and declares nothing.
    r"(?m)(?:^ *|(?<=\) ))(?!int |char |bool |const |struct |unsigned |using |return |if|for|else|while)"
    r"[\w+][^;{}\n]*;(?=\W*$)": [";"],
    r"(?m)^ *if ?\(.*\) +return\b.*;$": [";"],
}
PYTHON_SWAPS = {
    r" (?:and|or) [^:\n]+?(?= and | or |:)": [""],
    r"(?<=if )[^:\n]+? (?:and|or) ": [""],
    r"(?m)^( +)while\b": [r"\1if"],
    r"(?m)^( +)\w[^\n]*[^:\n]$": [r"\1pass"],
}


class Mutant(NamedTuple):
    line: int
    source: str

    def changed_line(self) -> str:
        return self.source.split("\n")[self.line - 1].strip()


def changes(code: str, is_python: bool) -> Iterator[tuple[int, int, str]]:
    """The start, the end and the new text of each change."""
    for pattern, replacements in (SWAPS | (PYTHON_SWAPS if is_python else C_SWAPS)).items():
        for found in re.finditer(pattern, code):
            for new in replacements:
                yield found.start(), found.end(), found.expand(new)
    for found in re.finditer(r"\b\d+\b", code):
        value = int(found[0])
        # A large number is often the size of a table, which its author may have guessed.
        smaller = [value * 5 // 6, value // 2] if value >= 10 else []
        for other in [value - 1, value + 1, *smaller]:
            yield found.start(), found.end(), str(other) if other >= 0 else "(-1)"


def mutants(source: str, is_python: bool) -> list[Mutant]:
    """The distinct mutants, in the order of the source. Some do not compile."""
    code = FIXED.sub(lambda found: re.sub(r"[^\n]", "@", found[0]), source)
    lines = {
        source[:start] + new + source[end:]: source.count("\n", 0, start) + 1
        for start, end, new in sorted(changes(code, is_python))
    }
    return [Mutant(line, text) for text, line in lines.items() if text != source]
