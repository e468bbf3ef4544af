"""The `llvm` dialect: LLVM's instructions, symbols and metadata, and under `intr.` its general intrinsics."""

from translator.ir.dialect import Dialect

llvm = Dialect(
    "llvm",
    package=__name__,
    first={
        "": "functions control_flow arithmetic casts aggregates memory calls",
        "annotations.": "annotations_parameters",
        "di_": "di_attributes",
        "intr.": "intr_math",
        "mlir.": "constants globals",
    },
)
