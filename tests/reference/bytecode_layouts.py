"""Writes translator/bytecode/layouts.txt: python tests/reference/bytecode_layouts.py 20=INCLUDE 21=INCLUDE 22=INCLUDE

Each INCLUDE is the folder of that release's installed headers, as Debian's libmlir-N-dev or conda-forge's mlir has it.
They show the order in which each op writes its properties.
"""

import re
import sys
from collections import defaultdict
from pathlib import Path

from translator import bytecode
from translator.dialects import STANDARD

TABLE = Path(bytecode.__file__).parent / "layouts.txt"
WRITES = (
    r"write(Optional)?Attribute\(prop\.(\w+)\)|propStorage = prop\.(\w+);\s*writer\.write(Attribute|VarInt)"
)
DIALECTS = {*STANDARD.dialects, "amdgpu", "nvgpu"}


def layouts(include):
    """Each op's properties, in the notation that translator/bytecode/properties.py describes."""
    for code in Path(include, "mlir").rglob("*.cpp.inc"):
        text = code.read_text()
        header = code.with_name(code.name.replace(".cpp.", ".h."))
        if "::writeProperties(" not in text or not header.exists():
            continue
        declared = header.read_text()
        classes = dict(re.findall(r"(?ms)^class (\w+) : public ::mlir::Op<(.*?)^\};", declared))
        for found in re.finditer(r"(?m)^void (\w+)::writeProperties\(", text):
            op = found[1]
            name = re.search(r'getOperationName\(\) \{\s*return ::llvm::StringLiteral\("(.*?)"', classes[op])[
                1
            ]
            if name.partition(".")[0] in DIALECTS:
                yield name, list(properties(body_at(text, found.end()), declared, op))


def body_at(text, start):
    depth = 0
    for brace in re.compile("[{}]").finditer(text, start):
        depth += 1 if brace[0] == "{" else -1
        if not depth:
            return text[start : brace.start()]


def properties(body, header, op):
    for optional, attribute, other, kind in re.findall(WRITES, body):
        if attribute:
            yield attribute + "?" * bool(optional)
        elif kind == "VarInt":
            yield f"{other}#"
        else:
            size = re.search(
                rf"(?s)class {op}GenericAdaptorBase .*?{other}Ty = std::array<int32_t, (\d+)>", header
            )
            yield f"{other}[{size[1]}]"


def main(arguments):
    rows = defaultdict(list)
    for release, include in (argument.split("=") for argument in arguments):
        for name, words in dict(layouts(include)).items():
            rows[name, " ".join(words)].append(release)
    lines = [f"{name} {','.join(releases)} {words}\n" for (name, words), releases in rows.items()]
    TABLE.write_text("".join(sorted(lines)))


if __name__ == "__main__":
    main(sys.argv[1:])
