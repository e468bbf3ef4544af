"""The `llvm` dialect: LLVM's instructions, symbols and metadata, and under `intr.` its general intrinsics."""

from translator.ir.dialect import Dialect

llvm = Dialect(
    "llvm",
    package=__name__,
    index={
        "aggregates": "extract insert shuffle",
        "annotations_parameters": "annotations.",
        "arithmetic": "add sub mul shl udiv sdiv lshr ashr urem srem and or xor fadd fsub fmul fdiv frem fneg icmp fcmp select freeze",
        "casts": "trunc zext sext fp uitofp sitofp ptrto inttoptr addrspacecast bitcast",
        "constants": "mlir.",
        "control_flow": "return br cond_br unreachable",
        "di_attributes": "di_",
        "globals": "mlir.global mlir.addressof",
        "intr_math": "intr.",
        "memory": "alloca load store getelementptr",
    },
)
