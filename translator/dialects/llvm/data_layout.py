"""The rules for a data layout string, which says how big and how aligned each type is."""

from __future__ import annotations

import re

from translator.support.escapes import quote
from translator.support.problems import Problem, brief

_NUMBER = "0*[0-9]{1,9}"
# For each first letter: the form as a hint shows it, and a pattern whose group names say how to check numbers.
_SIZE, _ABI, _PREFERRED = f"(?P<size>{_NUMBER})", f":(?P<abi>{_NUMBER})", f":(?P<preferred>{_NUMBER})"
_FORMS = {
    "eE": ("e or E", ""),
    "m": ("m: and one of a, e, l, m, o, w, x", ":[aelmowx]"),
    "ifv": ("iSIZE:ABI[:PREFERRED], or the same with f or v", f"{_SIZE}{_ABI}({_PREFERRED})?"),
    "a": ("a:ABI[:PREFERRED]", f"0*{_ABI}({_PREFERRED})?"),
    "p": (
        "p[SPACE]:SIZE:ABI[:PREFERRED[:INDEX]]",
        f"(?P<flags>[eu]*)(?P<space>{_NUMBER})?:{_SIZE}{_ABI}({_PREFERRED}(:(?P<index>{_NUMBER}))?)?",
    ),
    "n": (
        "nSIZE[:SIZE...] or ni:SPACE[:SPACE...]",
        f"i:(?P<spaces>{_NUMBER}(:{_NUMBER})*+)|(?P<sizes>{_NUMBER}(:{_NUMBER})*+)",
    ),
    "S": ("SALIGNMENT", f"(?P<abi>{_NUMBER})"),
    "F": ("FiALIGNMENT or FnALIGNMENT", f"[in](?P<abi>{_NUMBER})"),
    "AGP": ("ASPACE, GSPACE or PSPACE", f"(?P<space>{_NUMBER})"),
    "s": ("", "(?s:.*)"),  # obsolete, and ignored
}


def check_data_layout(layout: str) -> None:
    """Raise a `Problem` for any layout that LLVM would refuse."""
    for part in layout.split("-") if layout else ():
        form = next((form for letters, form in _FORMS.items() if part and part[0] in letters), None)
        match = form and re.fullmatch(form[1], part[1:])
        if not match:
            hint = (
                f"write {form[0]}" if form else f"each part starts with one of {', '.join(''.join(_FORMS))}"
            )
            raise _fault(part, "is malformed", hint)
        fields = {name: text for name, text in match.groupdict().items() if text}
        flagged = bool(fields.pop("flags", ""))
        numbers = {name: [int(each[-9:]) for each in text.split(":")] for name, text in fields.items()}
        if complaint := _complaint(part[0], numbers, flagged):
            raise _fault(part, complaint)


def _fault(part: str, complaint: str, hint: str | None = None) -> Problem:
    message = f"the part {brief(quote(part))} of the data layout {complaint}"
    return Problem(message, code="invalid-attribute", hint=hint)


def _complaint(letter: str, numbers: dict[str, list[int]], flagged: bool) -> str | None:
    first = {name: values[0] for name, values in numbers.items()}
    for name, values in numbers.items():
        for value in values:
            if name in ("abi", "preferred"):
                is_natural = (letter, name, value) == ("a", "abi", 0)
                if not is_natural and not (8 <= value < 1 << 16 and value.bit_count() == 1):
                    return f"has the alignment {value}, which must be a power of two from 8 to 32768 bits"
            elif not (name != "space") <= value < 1 << 24:
                return f"has the number {value}, which is out of range"
    if flagged and not first.get("space"):
        return "gives flags to address space 0, which takes none"
    if first.get("preferred", 1 << 16) < first.get("abi", 0):
        return "prefers less alignment than it requires"
    if first.get("index", 0) > first.get("size", 0):
        return "has an index that is wider than its pointer"
    if letter == "i" and first["size"] == 8 and first["abi"] != 8:
        return "must align i8 to 8 bits"
    return None
