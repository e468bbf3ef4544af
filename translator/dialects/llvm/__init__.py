"""The `llvm` dialect: LLVM's instructions, symbols and metadata, and under `intr.` its general intrinsics."""

from translator.ir.dialect import Dialect

llvm = Dialect(
    "llvm",
    package=__name__,
    index={
        "access_metadata": "alias_scope access_group dereferenceable",
        "aggregates": "extract insert shuffle",
        "aliases": "mlir.alias mlir.ifunc dso_local",
        "annotations_module": "annotations.data_layout annotations.target annotations.ident",
        "annotations_parameters": "annotations.",
        "arithmetic": "add sub mul shl udiv sdiv lshr ashr urem srem and or xor "
        "fadd fsub fmul fdiv frem fneg icmp fcmp select freeze",
        "atomics": "cmpxchg fence",
        "call_attributes": "constant_range",
        "call_intrinsic": "call_intrinsic",
        "calls": "call va_arg",
        "casts": "trunc zext sext fp uitofp sitofp ptrto inttoptr addrspacecast bitcast",
        "constants": "mlir.",
        "constructors": "mlir.global_",
        "control_flow": "return br cond_br unreachable",
        "di_attributes": "di_",
        "exceptions": "invoke landingpad resume",
        "function_attributes": "memory_effects target_features",
        "functions": "func",
        "globals": "mlir.global mlir.addressof",
        "intr_hints": "intr.assume intr.expect intr.trap",
        "intr_math": "intr.",
        "intr_masked": "intr.masked",
        "intr_memory": "intr.mem intr.lifetime",
        "intr_vector": "intr.vector intr.stepvector",
        "intr_dbg": "intr.dbg",
        "memory": "alloca load store getelementptr",
        "mmra": "annotations.mmra",
    },
)
