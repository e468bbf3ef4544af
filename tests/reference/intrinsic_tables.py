"""Writes the tables in translator/targets/intrinsics: python tests/reference/intrinsic_tables.py

LLVM 22's facts come from llvm-tblgen's dump. LLVM 24 comes with no .td files, so its facts come from calling the
functions of `llvm::Intrinsic` in IREE's library, which `nm` finds there. The tables' package describes the notation.
"""

import ctypes
import gzip
import json
import re
import subprocess
from collections import defaultdict
from itertools import count, groupby
from pathlib import Path

from translator.targets import intrinsics

TABLES = Path(intrinsics.__file__).parent
INCLUDE = "/usr/include/llvm-22"


def row(results, parameters, immediates):
    """`immediates` gives each one's range as `[LOW,END)`, or nothing, by position."""
    result = "{" + ",".join(results) + "}" if results[1:] else (results or ["void"])[0]
    words = [f"#{word}{immediates[n]}" if n in immediates else word for n, word in enumerate(parameters)]
    runs = [(word, len(list(run))) for word, run in groupby(words)]
    return " ".join([result, *(" ".join([word] * n) if n < 4 else f"{word}*{n}" for word, n in runs)])


# LLVM 22

OVERLOADED = {"Any": "any", "iAny": "int", "fAny": "float", "vAny": "vector", "pAny": "scalar-ptr"}
NAMED = {
    "MetadataVT": "metadata", "isVoid": "...", "x86mmx": "v1i64", "OtherVT": "{}", "externref": "p10",
    "funcref": "p20", "aarch64svcount": "target(aarch64.svcount)",
}  # fmt: skip
DERIVED = {
    "LLVMExtendedType": "extend", "LLVMTruncatedType": "truncate", "LLVMVectorElementType": "element",
    "LLVMSubdivide2VectorType": "halves", "LLVMSubdivide4VectorType": "quarters",
    "LLVMVectorOfBitcastsToInt": "bits",
}  # fmt: skip


def tblgen_row(record, records):
    kinds = [records[each["def"]] for each in record["RetTypes"] + record["ParamTypes"]]
    numbers = count()
    overloads = [
        next(numbers) if kind["isAny"] or "LLVMMatchTypeNextArg" in kind["!superclasses"] else None
        for kind in kinds
    ]
    referable = [number for number, kind in zip(overloads, kinds, strict=True) if kind["isAny"]]

    def spell(kind, overload=None):
        name, classes = kind["VT"]["def"], kind["!superclasses"]
        if kind["isAny"]:
            return f"${overload}:{OVERLOADED[name]}"
        if "LLVMQualPointerType" in classes:
            return f"p{kind['Sig'][1] if kind['Sig'][1:] else 0}"
        if "LLVMMatchType" not in classes:
            return NAMED.get(name, name)
        other = f"${referable[kind['Number']]}"
        if "LLVMMatchTypeNextArg" in classes:
            return f"${overload}:pointers({other})"
        if "LLVMOneNthElementsVectorType" in classes:
            return f"part({other},{kind['Sig'][2]})"
        if "LLVMScalarOrSameVectorWidth" in classes:
            return f"lanes({other},{spell(by_encoding[tuple(kind['Sig'][2:])])})"
        return next((f"{DERIVED[each]}({other})" for each in classes if each in DERIVED), other)

    by_encoding = records["!by_encoding"]
    words = list(map(spell, kinds, overloads))
    properties = [records[each["def"]] for each in record["IntrProperties"]]
    ranges = {each["ArgNo"]: f"[{each['Lower']},{each['Upper']})" for each in properties if "Lower" in each}
    immediates = {
        each["ArgNo"] - 1: ranges.get(each["ArgNo"], "")
        for each in properties
        if "ImmArg" in each["!superclasses"]
    }
    results = len(record["RetTypes"])
    return row(words[:results], words[results:], immediates)


def llvm_22():
    command = ["llvm-tblgen-22", "--dump-json", "-I", INCLUDE, f"{INCLUDE}/llvm/IR/Intrinsics.td"]
    records = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    classes = records["!instanceof"]
    records["!by_encoding"] = {tuple(records[name]["Sig"]): records[name] for name in classes["LLVMType"]}
    return {
        (records[name]["LLVMName"][5:] or name[4:].replace("_", ".")): tblgen_row(records[name], records)
        for name in classes["Intrinsic"]
    }


# LLVM 24

# IITDescriptor's kinds, in order.
KINDS = """void ... v1i64 token metadata f16 bf16 f32 f64 f128 integer vector pointer struct x86amx ppcf128
target(aarch64.svcount) target(wasm.externref) target(wasm.funcref) overloaded same extend truncate part lanes element
halves quarters bits pointers""".split()  # noqa: SIM905
POINTER, WORD, SIZE = ctypes.c_void_p, ctypes.c_uint32, ctypes.c_size_t


class Text(ctypes.Structure):
    _fields_ = (("start", POINTER), ("length", SIZE))


class SmallVector(ctypes.Structure):
    _fields_ = (("start", POINTER), ("length", WORD), ("capacity", WORD))


class Library:
    """IREE's library, with the functions that it does not export."""

    def __init__(self):
        import iree.compiler

        path = Path(iree.compiler.__path__[0], "_mlir_libs", "libIREECompiler.so")
        listing = subprocess.run(["nm", "-SPp", path], capture_output=True, text=True, check=True).stdout
        self.symbols = {words[0]: words[2:] for words in map(str.split, listing.splitlines())}
        exported = ctypes.cast(ctypes.CDLL(str(path)).ireeCompilerGetAPIVersion, POINTER).value
        self.base = exported - int(self.symbols["ireeCompilerGetAPIVersion"][0], 16)

    def function(self, prefix, *types):
        symbol = self.symbols.get(prefix) or next(v for k, v in self.symbols.items() if k.startswith(prefix))
        return ctypes.CFUNCTYPE(*types)(self.base + int(symbol[0], 16))

    def reprint(self, ir):
        """The module once LLVM 24 has read and upgraded it, or None if it does not verify."""
        # Without this flag, a module that does not verify cannot end the process as it is read.
        text = re.sub(r"(?m)^!llvm.module.flags.*", "", ir).encode()
        function, module, error = self.function, POINTER(), POINTER()
        buffer = function("LLVMCreateMemoryBufferWithMemoryRangeCopy", POINTER, POINTER, SIZE, POINTER)
        context = function("LLVMContextCreate", POINTER)()
        parse = function("LLVMParseIRInContext", WORD, *[POINTER] * 4)
        verify = function(
            "_ZN4llvm12verifyModuleERKNS_6ModuleEPNS_11raw_ostreamEPb", ctypes.c_bool, *[POINTER] * 3
        )
        if parse(context, buffer(text, len(text), b""), *map(ctypes.byref, (module, error))):
            return None
        if verify(module, None, None):
            return None
        return function("LLVMPrintModuleToString", ctypes.c_char_p, POINTER)(module).decode()


def decode(descriptors):
    kind, field, is_scalable = next(descriptors)
    kind, other = KINDS[kind], f"${field & 15}"
    match kind:
        case "integer" | "pointer":
            return f"{kind[0]}{field}"
        case "vector":
            return f"{'nx' * (is_scalable & 1)}v{field}{decode(descriptors)}"
        case "struct":
            return "{" + ",".join([decode(descriptors) for _ in range(field)]) + "}"
        case "overloaded":
            words = ("", "vector", "scalar")[field >> 12], ("", "int", "float", "ptr")[field >> 8 & 15]
            return f"{other}:{'-'.join(filter(None, words)) or 'any'}"
        case "same":
            return other
        case "part":
            return f"part({other},{field >> 16})"
        case "lanes":
            return f"lanes({other},{decode(descriptors)})"
        case "pointers":
            return f"{other}:pointers(${field >> 16})"
    return f"{kind}({other})" if kind in DERIVED.values() else kind


def llvm_24(library):
    function = library.function
    name_of = function("_ZN4llvm9Intrinsic11getBaseNameEj", Text, WORD)
    entries_of = function("_ZN4llvm9Intrinsic28getIntrinsicInfoTableEntries", None, POINTER, WORD, POINTER)
    attributes_of = function("_ZN4llvm9Intrinsic13getAttributes", POINTER, POINTER, WORD, POINTER)
    attribute_at = function(
        "_ZNK4llvm13AttributeList19getAttributeAtIndexEjNS_9Attribute8AttrKindE", POINTER, POINTER, WORD, WORD
    )
    range_of = function("_ZNK4llvm9Attribute8getRangeEv", ctypes.POINTER(ctypes.c_int64), POINTER)
    kind_named = function("LLVMGetEnumAttributeKindForName", WORD, ctypes.c_char_p, SIZE)
    immarg, range_kind = kind_named(b"immarg", 6), kind_named(b"range", 5)

    def bounds(attribute):
        words = (
            range_of(ctypes.byref(POINTER(attribute))) if attribute else None
        )  # two APInts, of two words each
        return f"[{words[0]},{words[2]})" if words else ""

    context = function("LLVMContextCreate", POINTER)()
    # The function's type only gives `range` attributes their width, so one long type serves every intrinsic.
    i64 = function("LLVMInt64TypeInContext", POINTER, POINTER)(context)
    any_type = function("LLVMFunctionType", POINTER, POINTER, POINTER, WORD, WORD)(
        i64, (POINTER * 300)(*[i64] * 300), 300, 0
    )
    rows = {}
    storage, returned = (WORD * 3000)(), (SIZE * 8)()
    for number in range(1, int(library.symbols["_ZL9IIT_Table"][1], 16) // 2 + 1):
        vector = SmallVector(ctypes.addressof(storage), 0, len(storage) // 3)
        entries_of(returned, number, ctypes.byref(vector))
        flat = iter(storage[: 3 * vector.length])
        descriptors, words = zip(flat, flat, flat, strict=True), []
        while flat.__length_hint__():
            words.append(decode(descriptors))
        attributes = POINTER(attributes_of(context, number, any_type))
        immediates = {
            n: bounds(attribute_at(ctypes.byref(attributes), n + 1, range_kind))
            for n in range(len(words))
            if attribute_at(ctypes.byref(attributes), n + 1, immarg)
        }
        name = name_of(number)
        rows[ctypes.string_at(name.start, name.length).decode()[5:]] = row(words[:1], words[1:], immediates)
    return rows


def tables(library):
    """The text of each file, by its path in TABLES."""
    old, new = llvm_22(), llvm_24(library)
    # A row that only narrows what its overloads may be is no difference: LLVM 24 itself refuses the rest.
    differences = {
        name: new.get(name, "-")
        for name in old | new
        if re.sub(r":[\w-]+", ":", old.get(name, "")) != re.sub(r":[\w-]+", ":", new.get(name, ""))
        or new[name].count(":any") > old[name].count(":any")
    }
    texts = defaultdict(str)
    for version, rows in ((22, old), (24, differences)):
        for name in sorted(rows):
            texts[intrinsics.file_of(version, intrinsics.table_of(name))] += f"{name} {rows[name]}\n"
    return dict(texts)


if __name__ == "__main__":
    for stale in TABLES.glob("*/*.txt*"):
        stale.unlink()
    for path, text in tables(Library()).items():
        (TABLES / path).parent.mkdir(exist_ok=True)
        (TABLES / path).write_bytes(
            gzip.compress(text.encode(), mtime=0) if path.endswith(".gz") else text.encode()
        )
