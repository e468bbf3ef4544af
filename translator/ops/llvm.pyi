"""The ops of the llvm dialect. `python docs/op_reference.py` generates this file."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypeAlias, overload
from translator import Block, Op, Region, Value, enums
from translator.types import FunctionType, Type

_AsmDialect: TypeAlias = enums.AsmDialect | Literal["att", "intel"]
_AtomicOperation: TypeAlias = enums.AtomicOperation | Literal["xchg", "add", "sub", "_and", "nand", "_or", "_xor", "max", "min", "umax", "umin", "fadd", "fsub", "fmax", "fmin", "uinc_wrap", "udec_wrap", "usub_cond", "usub_sat", "fmaximum", "fminimum", "fmaximumnum", "fminimumnum"]
_AtomicOrdering: TypeAlias = enums.AtomicOrdering | Literal["not_atomic", "unordered", "monotonic", "acquire", "release", "acq_rel", "seq_cst"]
_CallingConvention: TypeAlias = enums.CallingConvention | Literal["ccc", "fastcc", "coldcc", "cc_10", "cc_11", "anyregcc", "preserve_mostcc", "preserve_allcc", "swiftcc", "cxx_fast_tlscc", "tailcc", "cfguard_checkcc", "swifttailcc", "x86_stdcallcc", "x86_fastcallcc", "arm_apcscc", "arm_aapcscc", "arm_aapcs_vfpcc", "msp430_intrcc", "x86_thiscallcc", "ptx_kernelcc", "ptx_devicecc", "spir_funccc", "spir_kernelcc", "intel_ocl_bicc", "x86_64_sysvcc", "win64cc", "x86_vectorcallcc", "hhvmcc", "hhvm_ccc", "x86_intrcc", "avr_intrcc", "avr_signalcc", "avr_builtincc", "amdgpu_vscc", "amdgpu_gscc", "amdgpu_pscc", "amdgpu_cscc", "amdgpu_kernelcc", "x86_regcallcc", "amdgpu_hscc", "msp430_builtincc", "amdgpu_lscc", "amdgpu_escc", "aarch64_vectorcallcc", "aarch64_sve_vectorcallcc", "wasm_emscripten_invokecc", "amdgpu_gfxcc", "m68k_intrcc"]
_ComdatSelection: TypeAlias = enums.ComdatSelection | Literal["any", "exactmatch", "largest", "nodeduplicate", "samesize"]
_Dictionaries: TypeAlias = Sequence[Mapping[str, Any] | None]
_Edge: TypeAlias = Block | tuple[Block, Value | Sequence[Value]]
_FastMath: TypeAlias = enums.FastMath | Literal["none", "nnan", "ninf", "nsz", "arcp", "contract", "afn", "reassoc", "fast"]
_FloatExceptions: TypeAlias = enums.FloatExceptions | Literal["ignore", "maytrap", "strict"]
_FloatPredicate: TypeAlias = enums.FloatPredicate | Literal["_false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "ueq", "ugt", "uge", "ult", "ule", "une", "uno", "_true"]
_FramePointer: TypeAlias = enums.FramePointer | Literal["none", "non-leaf", "all", "reserved", "non-leaf-no-reserve"]
_IntPredicate: TypeAlias = enums.IntPredicate | Literal["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"]
_Linkage: TypeAlias = enums.Linkage | Literal["external", "available_externally", "linkonce", "linkonce_odr", "weak", "weak_odr", "appending", "internal", "private", "extern_weak", "common"]
_NoWrap: TypeAlias = enums.NoWrap | Literal["none", "inbounds_flag", "nusw", "inbounds", "nuw", "inbounds|nuw"]
_Overflow: TypeAlias = enums.Overflow | Literal["none", "nsw", "nuw"]
_RoundingMode: TypeAlias = enums.RoundingMode | Literal["towardzero", "tonearest", "upward", "downward", "tonearestaway", "dynamic"]
_TailCall: TypeAlias = enums.TailCall | Literal["none", "tail", "musttail", "notail"]
_ThreadLocalMode: TypeAlias = enums.ThreadLocalMode | Literal["none", "generaldynamic", "localdynamic", "initialexec", "localexec"]
_UnnamedAddr: TypeAlias = enums.UnnamedAddr | Literal["none", "local_unnamed_addr", "unnamed_addr"]
_UnwindTable: TypeAlias = enums.UnwindTable | Literal["none", "sync", "async"]
_Visibility: TypeAlias = enums.Visibility | Literal["default", "hidden", "protected"]

def add(
    lhs: Value | int, rhs: Value | int, *, overflow: _Overflow | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Add integers.

    `llvm.add`
    - lhs: as res
    - rhs: as res
    - returns res: a signless integer or a vector of them
    """

class AddOp(Op):
    """`llvm.add` in a tree."""
    overflow: enums.Overflow
    lhs: Value
    rhs: Value
    res: Value

def addrspacecast(value: Value, result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """The same place, seen from another address space.

    `llvm.addrspacecast`
    - value: a pointer or a vector of them
    - returns res: a pointer or a vector of them
    """

class AddrspacecastOp(Op):
    """`llvm.addrspacecast` in a tree."""
    value: Value
    res: Value

def alloca(
    element: Type, count: Value | int | None = None, *, alignment: int | None = None,
    inalloca: bool | None = None, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Room on the stack for a number of elements. From Python, that is 1 by default.

    `llvm.alloca`
    - count: a signless integer
    - returns res: a pointer
    """

class AllocaOp(Op):
    """`llvm.alloca` in a tree."""
    alignment: int | None
    count: Value
    element: Type
    inalloca: bool
    res: Value

def and_(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Bitwise and.

    `llvm.and`
    - lhs: as res
    - rhs: as res
    - returns res: a signless integer or a vector of them
    """

class AndOp(Op):
    """`llvm.and` in a tree."""
    lhs: Value
    rhs: Value
    res: Value

def ashr(
    lhs: Value | int, rhs: Value | int, *, exact: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Shift right, filling with the sign.

    `llvm.ashr`
    - lhs: as res
    - rhs: as res
    - returns res: a signless integer or a vector of them
    """

class AshrOp(Op):
    """`llvm.ashr` in a tree."""
    lhs: Value
    rhs: Value
    res: Value
    exact: bool

def atomicrmw(
    operation: _AtomicOperation, address: Value, value: Value | float, ordering: _AtomicOrdering, *,
    alias_scopes: Sequence[Any] | None = None, noalias_scopes: Sequence[Any] | None = None,
    tbaa: Sequence[Any] | None = None, access_groups: Sequence[Any] | None = None,
    syncscope: str | None = None, alignment: int | None = None, volatile: bool | None = None,
    ignore_denormal_mode: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Combine a value with the one in memory, in one step, and give the old one.

    `llvm.atomicrmw`
    - address: a pointer
    - value: a type that an LLVM value can have
    - returns res: as value
    """

class AtomicrmwOp(Op):
    """`llvm.atomicrmw` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    access_groups: tuple[Any, ...] | None
    syncscope: str | None
    alignment: int | None
    volatile: bool
    address: Value
    value: Value
    operation: enums.AtomicOperation
    ordering: enums.AtomicOrdering
    ignore_denormal_mode: bool
    res: Value

def bitcast(value: Value | float, result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """The same bits as another type.

    `llvm.bitcast`
    - value: a type that an LLVM value can have
    - returns res: a type that an LLVM value can have
    """

class BitcastOp(Op):
    """`llvm.bitcast` in a tree."""
    value: Value
    res: Value

def blockaddress(
    block: Any, result: Type | None = None, *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The address of the block that has a tag. From Python: `block=("function", 1)`.

    `llvm.blockaddress`
    - block: #llvm.blockaddress<...>
    - returns res: a pointer
    """

class BlockaddressOp(Op):
    """`llvm.blockaddress` in a tree."""
    block: Any
    res: Value

def blocktag(tag: Any, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Marks its block, so that llvm.blockaddress can name it.

    `llvm.blocktag`
    - tag: #llvm.blocktag<...>
    """

class BlocktagOp(Op):
    """`llvm.blocktag` in a tree."""
    tag: Any

def br(
    destination: Block, passed: Sequence[Value | float] | None = None, *, loop_annotation: Any | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Go on at another block.

    `llvm.br`
    - passed: a type that an LLVM value can have
    """

class BrOp(Op):
    """`llvm.br` in a tree."""
    loop_annotation: Any | None
    passed: tuple[Value, ...]
    destination: Block

@overload
def call(
    callee: str | Value, callee_operands: Sequence[Value | float] | None = None, *,
    alias_scopes: Sequence[Any] | None = None, noalias_scopes: Sequence[Any] | None = None,
    tbaa: Sequence[Any] | None = None, access_groups: Sequence[Any] | None = None,
    fastmath: _FastMath | None = None, argument_attributes: _Dictionaries | None = None,
    result_attributes: _Dictionaries | None = None, variadic_type: FunctionType | None = None,
    calling_convention: _CallingConvention | None = None, other_attributes: dict[str, Any] | None = None,
    tail: _TailCall | None = None, memory_effects: Any | None = None, convergent: bool | None = None,
    no_unwind: bool | None = None, will_return: bool | None = None, no_inline: bool | None = None,
    always_inline: bool | None = None, inline_hint: bool | None = None,
    bundles: Mapping[str, Sequence[Value]] | None = None, result: Type,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Call a function. From Python, `callee` is a name or a pointer, and `bundles` maps tags to values.

    `llvm.call`
    - callee_operands: a type that an LLVM value can have
    - bundle_operands: a type that an LLVM value can have
    - returns res: a type that an LLVM value can have, if `result` gives its type
    """
@overload
def call(
    callee: str | Value, callee_operands: Sequence[Value | float] | None = None, *,
    alias_scopes: Sequence[Any] | None = None, noalias_scopes: Sequence[Any] | None = None,
    tbaa: Sequence[Any] | None = None, access_groups: Sequence[Any] | None = None,
    fastmath: _FastMath | None = None, argument_attributes: _Dictionaries | None = None,
    result_attributes: _Dictionaries | None = None, variadic_type: FunctionType | None = None,
    calling_convention: _CallingConvention | None = None, other_attributes: dict[str, Any] | None = None,
    tail: _TailCall | None = None, memory_effects: Any | None = None, convergent: bool | None = None,
    no_unwind: bool | None = None, will_return: bool | None = None, no_inline: bool | None = None,
    always_inline: bool | None = None, inline_hint: bool | None = None,
    bundles: Mapping[str, Sequence[Value]] | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value | Any:
    """Call a function. From Python, `callee` is a name or a pointer, and `bundles` maps tags to values.

    `llvm.call`
    - callee_operands: a type that an LLVM value can have
    - bundle_operands: a type that an LLVM value can have
    - returns res: a type that an LLVM value can have, if `result` gives its type
    """

class CallOp(Op):
    """`llvm.call` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    access_groups: tuple[Any, ...] | None
    fastmath: enums.FastMath
    bundle_operands: tuple[Value, ...]
    bundle_sizes: tuple[int, ...]
    bundle_tags: tuple[str, ...] | None
    argument_attributes: tuple[dict[str, Any], ...] | None
    result_attributes: tuple[dict[str, Any], ...] | None
    callee: str | None
    callee_operands: tuple[Value, ...]
    variadic_type: FunctionType | None
    calling_convention: enums.CallingConvention
    other_attributes: dict[str, Any] | None
    res: Value | None
    tail: enums.TailCall
    memory_effects: Any | None
    convergent: bool
    no_unwind: bool
    will_return: bool
    no_inline: bool
    always_inline: bool
    inline_hint: bool

@overload
def call_intrinsic(
    intrinsic: str, arguments: Sequence[Value | float] | None = None, *, result: Type,
    fastmath: _FastMath | None = None, argument_attributes: _Dictionaries | None = None,
    result_attributes: _Dictionaries | None = None, bundles: Mapping[str, Sequence[Value]] | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Call an intrinsic by name. The types of the call choose among its overloads.

    `llvm.call_intrinsic`
    - arguments: a type that an LLVM value can have
    - bundle_operands: a type that an LLVM value can have
    - returns res: a type that an LLVM value can have, if `result` gives its type
    """
@overload
def call_intrinsic(
    intrinsic: str, arguments: Sequence[Value | float] | None = None, *, fastmath: _FastMath | None = None,
    argument_attributes: _Dictionaries | None = None, result_attributes: _Dictionaries | None = None,
    bundles: Mapping[str, Sequence[Value]] | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Call an intrinsic by name. The types of the call choose among its overloads.

    `llvm.call_intrinsic`
    - arguments: a type that an LLVM value can have
    - bundle_operands: a type that an LLVM value can have
    - returns res: a type that an LLVM value can have, if `result` gives its type
    """

class CallIntrinsicOp(Op):
    """`llvm.call_intrinsic` in a tree."""
    fastmath: enums.FastMath
    bundle_operands: tuple[Value, ...]
    bundle_sizes: tuple[int, ...]
    bundle_tags: tuple[str, ...] | None
    argument_attributes: tuple[dict[str, Any], ...] | None
    result_attributes: tuple[dict[str, Any], ...] | None
    intrinsic: str
    arguments: tuple[Value, ...]
    res: Value | None

def cmpxchg(
    address: Value, expected: Value | int, value: Value | int, success_ordering: _AtomicOrdering,
    failure_ordering: _AtomicOrdering, result: Type | None = None, *,
    alias_scopes: Sequence[Any] | None = None, noalias_scopes: Sequence[Any] | None = None,
    tbaa: Sequence[Any] | None = None, access_groups: Sequence[Any] | None = None,
    syncscope: str | None = None, alignment: int | None = None, volatile: bool | None = None,
    weak: bool | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Store a value if memory holds the expected one; give the old one, and whether it was replaced.

    `llvm.cmpxchg`
    - address: a pointer
    - expected: as value
    - value: a pointer, or an integer whose width is a power of two and at least 8
    - returns res: a type that an LLVM value can have
    """

class CmpxchgOp(Op):
    """`llvm.cmpxchg` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    access_groups: tuple[Any, ...] | None
    syncscope: str | None
    alignment: int | None
    volatile: bool
    address: Value
    expected: Value
    value: Value
    success_ordering: enums.AtomicOrdering
    failure_ordering: enums.AtomicOrdering
    weak: bool
    res: Value

def comdat(
    label: str, *, body: Region | None = None, selectors: Mapping[str, _ComdatSelection] | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """A table of comdats. From Python: `selectors={"name": "any"}`.

    `llvm.comdat`
    """

class ComdatOp(Op):
    """`llvm.comdat` in a tree."""
    body: Region
    label: str

def comdat_selector(
    label: str, selection: _ComdatSelection, *, attributes: Mapping[str, Any] | None = None,
) -> None:
    """One comdat, and how the linker chooses among its copies.

    `llvm.comdat_selector`
    """

class ComdatSelectorOp(Op):
    """`llvm.comdat_selector` in a tree."""
    label: str
    selection: enums.ComdatSelection

def cond_br(
    condition: Value | int, if_true: Block, if_false: Block,
    passed_if_true: Sequence[Value | float] | None = None,
    passed_if_false: Sequence[Value | float] | None = None, *, loop_annotation: Any | None = None,
    weights: Sequence[int] | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Go on at one of two blocks.

    `llvm.cond_br`
    - condition: i1
    - passed_if_true: a type that an LLVM value can have
    - passed_if_false: a type that an LLVM value can have
    """

class CondBrOp(Op):
    """`llvm.cond_br` in a tree."""
    loop_annotation: Any | None
    weights: tuple[int, ...] | None
    condition: Value
    passed_if_true: tuple[Value, ...]
    passed_if_false: tuple[Value, ...]
    if_true: Block
    if_false: Block

def dso_local_equivalent(
    function: str, result: Type, *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The address of something that acts as a function does and is sure to be in this library.

    `llvm.dso_local_equivalent`
    - returns res: a pointer
    """

class DsoLocalEquivalentOp(Op):
    """`llvm.dso_local_equivalent` in a tree."""
    function: str
    res: Value

def extractelement(
    vector: Value | float, position: Value | int, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """One lane of a vector.

    `llvm.extractelement`
    - vector: a vector
    - position: a signless integer
    - returns res: a type that an LLVM value can have
    """

class ExtractelementOp(Op):
    """`llvm.extractelement` in a tree."""
    vector: Value
    position: Value
    res: Value

def extractvalue(
    container: Value, position: int | Sequence[int], result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """One member of a struct or an array.

    `llvm.extractvalue`
    - container: a struct or an array
    - returns res: a type that an LLVM value can have
    """

class ExtractvalueOp(Op):
    """`llvm.extractvalue` in a tree."""
    container: Value
    position: tuple[int, ...]
    res: Value

def fadd(
    lhs: Value | float, rhs: Value | float, *, fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Add floats.

    `llvm.fadd`
    - lhs: as res
    - rhs: as res
    - returns res: a float or a vector of them
    """

class FaddOp(Op):
    """`llvm.fadd` in a tree."""
    fastmath: enums.FastMath
    lhs: Value
    rhs: Value
    res: Value

def fcmp(
    predicate: _FloatPredicate, lhs: Value | float, rhs: Value | float, *, fastmath: _FastMath | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Compare floats.

    `llvm.fcmp`
    - lhs: a float or a vector of them
    - rhs: as lhs
    - returns res: i1 or a vector of them
    """

class FcmpOp(Op):
    """`llvm.fcmp` in a tree."""
    fastmath: enums.FastMath
    lhs: Value
    rhs: Value
    res: Value
    predicate: enums.FloatPredicate

def fdiv(
    lhs: Value | float, rhs: Value | float, *, fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Divide floats.

    `llvm.fdiv`
    - lhs: as res
    - rhs: as res
    - returns res: a float or a vector of them
    """

class FdivOp(Op):
    """`llvm.fdiv` in a tree."""
    fastmath: enums.FastMath
    lhs: Value
    rhs: Value
    res: Value

def fence(
    ordering: _AtomicOrdering, *, syncscope: str | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Order the accesses before it against those after it.

    `llvm.fence`
    """

class FenceOp(Op):
    """`llvm.fence` in a tree."""
    syncscope: str | None
    ordering: enums.AtomicOrdering

def fmul(
    lhs: Value | float, rhs: Value | float, *, fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Multiply floats.

    `llvm.fmul`
    - lhs: as res
    - rhs: as res
    - returns res: a float or a vector of them
    """

class FmulOp(Op):
    """`llvm.fmul` in a tree."""
    fastmath: enums.FastMath
    lhs: Value
    rhs: Value
    res: Value

def fneg(
    value: Value | float, *, fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Flip the sign of a float.

    `llvm.fneg`
    - value: as res
    - returns res: a float or a vector of them
    """

class FnegOp(Op):
    """`llvm.fneg` in a tree."""
    fastmath: enums.FastMath
    value: Value
    res: Value

def fpext(
    value: Value | float, result: Type, *, fastmath: _FastMath | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Widen a float.

    `llvm.fpext`
    - value: a float or a vector of them
    - returns res: a float or a vector of them
    """

class FpextOp(Op):
    """`llvm.fpext` in a tree."""
    fastmath: enums.FastMath
    value: Value
    res: Value

def fptosi(value: Value | float, result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """Convert a float to a signed integer, rounding towards zero.

    `llvm.fptosi`
    - value: a float or a vector of them
    - returns res: a signless integer or a vector of them
    """

class FptosiOp(Op):
    """`llvm.fptosi` in a tree."""
    value: Value
    res: Value

def fptoui(value: Value | float, result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """Convert a float to an unsigned integer, rounding towards zero.

    `llvm.fptoui`
    - value: a float or a vector of them
    - returns res: a signless integer or a vector of them
    """

class FptouiOp(Op):
    """`llvm.fptoui` in a tree."""
    value: Value
    res: Value

def fptrunc(
    value: Value | float, result: Type, *, fastmath: _FastMath | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Round a float to a narrower type.

    `llvm.fptrunc`
    - value: a float or a vector of them
    - returns res: a float or a vector of them
    """

class FptruncOp(Op):
    """`llvm.fptrunc` in a tree."""
    fastmath: enums.FastMath
    value: Value
    res: Value

def freeze(
    value: Value | float, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Turn undef or poison into some fixed value.

    `llvm.freeze`
    - value: a type that an LLVM value can have
    - returns res: as value
    """

class FreezeOp(Op):
    """`llvm.freeze` in a tree."""
    value: Value
    res: Value

def frem(
    lhs: Value | float, rhs: Value | float, *, fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Remainder of float division, with the sign of the dividend.

    `llvm.frem`
    - lhs: as res
    - rhs: as res
    - returns res: a float or a vector of them
    """

class FremOp(Op):
    """`llvm.frem` in a tree."""
    fastmath: enums.FastMath
    lhs: Value
    rhs: Value
    res: Value

def fsub(
    lhs: Value | float, rhs: Value | float, *, fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Subtract floats.

    `llvm.fsub`
    - lhs: as res
    - rhs: as res
    - returns res: a float or a vector of them
    """

class FsubOp(Op):
    """`llvm.fsub` in a tree."""
    fastmath: enums.FastMath
    lhs: Value
    rhs: Value
    res: Value

def func(
    label: str, type: FunctionType, *, parameter_attributes: _Dictionaries | None = None,
    result_attributes: _Dictionaries | None = None, linkage: _Linkage | None = None,
    visibility: _Visibility | None = None, unnamed_addr: _UnnamedAddr | None = None,
    calling_convention: _CallingConvention | None = None, dso_local: bool | None = None,
    symbol_visibility: str | None = None, comdat: Any | None = None, section: str | None = None,
    alignment: int | None = None, personality: str | None = None, garbage_collector: str | None = None,
    entry_count: Any | None = None, function_metadata: Any | None = None,
    passthrough: Sequence[Any] | None = None, memory_effects: Any | None = None,
    convergent: bool | None = None, no_unwind: bool | None = None, will_return: bool | None = None,
    no_inline: bool | None = None, always_inline: bool | None = None, inline_hint: bool | None = None,
    optimize_none: bool | None = None, frame_pointer: _FramePointer | None = None,
    unwind_table: _UnwindTable | None = None, instrument_function_entry: str | None = None,
    instrument_function_exit: str | None = None, target_cpu: str | None = None, tune_cpu: str | None = None,
    target_features: Any | None = None, prefer_vector_width: str | None = None,
    vscale_range: Any | None = None, arm_streaming: bool | None = None,
    arm_locally_streaming: bool | None = None, arm_streaming_compatible: bool | None = None,
    arm_new_za: bool | None = None, arm_in_za: bool | None = None, arm_out_za: bool | None = None,
    arm_inout_za: bool | None = None, arm_preserves_za: bool | None = None,
    no_infs_fp_math: bool | None = None, no_nans_fp_math: bool | None = None,
    no_signed_zeros_fp_math: bool | None = None, denormal_fp_math: str | None = None,
    denormal_fp_math_f32: str | None = None, fp_contract: str | None = None,
    reciprocal_estimates: str | None = None, vec_type_hint: Any | None = None,
    work_group_size_hint: Sequence[int] | None = None, reqd_work_group_size: Sequence[int] | None = None,
    intel_reqd_sub_group_size: int | None = None, body: Region | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """A function, or with no body the declaration of one.

    `llvm.func`
    """

class FuncOp(Op):
    """`llvm.func` in a tree."""
    label: str
    type: FunctionType
    parameter_attributes: tuple[dict[str, Any], ...] | None
    result_attributes: tuple[dict[str, Any], ...] | None
    body: Region
    linkage: enums.Linkage
    visibility: enums.Visibility
    unnamed_addr: enums.UnnamedAddr
    calling_convention: enums.CallingConvention
    dso_local: bool
    symbol_visibility: str | None
    comdat: Any | None
    section: str | None
    alignment: int | None
    personality: str | None
    garbage_collector: str | None
    entry_count: Any | None
    function_metadata: Any | None
    passthrough: tuple[Any, ...] | None
    memory_effects: Any | None
    convergent: bool
    no_unwind: bool
    will_return: bool
    no_inline: bool
    always_inline: bool
    inline_hint: bool
    optimize_none: bool
    frame_pointer: enums.FramePointer | None
    unwind_table: enums.UnwindTable | None
    instrument_function_entry: str | None
    instrument_function_exit: str | None
    target_cpu: str | None
    tune_cpu: str | None
    target_features: Any | None
    prefer_vector_width: str | None
    vscale_range: Any | None
    arm_streaming: bool
    arm_locally_streaming: bool
    arm_streaming_compatible: bool
    arm_new_za: bool
    arm_in_za: bool
    arm_out_za: bool
    arm_inout_za: bool
    arm_preserves_za: bool
    no_infs_fp_math: bool | None
    no_nans_fp_math: bool | None
    no_signed_zeros_fp_math: bool | None
    denormal_fp_math: str | None
    denormal_fp_math_f32: str | None
    fp_contract: str | None
    reciprocal_estimates: str | None
    vec_type_hint: Any | None
    work_group_size_hint: tuple[int, ...] | None
    reqd_work_group_size: tuple[int, ...] | None
    intel_reqd_sub_group_size: int | None

def getelementptr(
    base: Value, indices: Sequence[Value | int], element: Type, *, no_wrap: _NoWrap | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The address of an element or of a part of one. From Python, `indices` may mix integers and values.

    `llvm.getelementptr`
    - base: a pointer or a vector of them
    - dynamic_indices: a signless integer or a vector of them
    - returns res: a pointer or a vector of them
    """

class GetelementptrOp(Op):
    """`llvm.getelementptr` in a tree."""
    base: Value
    dynamic_indices: tuple[Value, ...]
    constant_indices: tuple[int, ...]
    element: Type
    no_wrap: enums.NoWrap
    res: Value

def icmp(
    predicate: _IntPredicate, lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Compare integers or pointers.

    `llvm.icmp`
    - lhs: a signless integer or a vector of them or a pointer or a vector of them
    - rhs: as lhs
    - returns res: i1 or a vector of them
    """

class IcmpOp(Op):
    """`llvm.icmp` in a tree."""
    lhs: Value
    rhs: Value
    res: Value
    predicate: enums.IntPredicate

def indirectbr(
    address: Value, destinations: Sequence[_Edge], *, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Go on at the block that has an address, which must be one of the `destinations`.

    `llvm.indirectbr`
    - address: a pointer
    - passed: a type that an LLVM value can have
    """

class IndirectbrOp(Op):
    """`llvm.indirectbr` in a tree."""
    address: Value
    passed: tuple[Value, ...]
    segment_sizes: tuple[int, ...]

@overload
def inline_asm(
    inputs: Sequence[Value | float], text: str, constraints: str | Sequence[str], result: Type, *,
    has_side_effects: bool | None = None, is_align_stack: bool | None = None, convergent: bool | None = None,
    tail: _TailCall | None = None, asm_dialect: _AsmDialect | None = None,
    input_attributes: _Dictionaries | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Assembly text, whose `$N` stand for the outputs and then the inputs that `constraints` lists.

    `llvm.inline_asm`
    - inputs: a type that an LLVM value can have
    - returns res: a type that LLVM has, if `result` gives its type
    """
@overload
def inline_asm(
    inputs: Sequence[Value | float], text: str, constraints: str | Sequence[str], *,
    has_side_effects: bool | None = None, is_align_stack: bool | None = None, convergent: bool | None = None,
    tail: _TailCall | None = None, asm_dialect: _AsmDialect | None = None,
    input_attributes: _Dictionaries | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Assembly text, whose `$N` stand for the outputs and then the inputs that `constraints` lists.

    `llvm.inline_asm`
    - inputs: a type that an LLVM value can have
    - returns res: a type that LLVM has, if `result` gives its type
    """

class InlineAsmOp(Op):
    """`llvm.inline_asm` in a tree."""
    text: str
    constraints: str
    inputs: tuple[Value, ...]
    has_side_effects: bool
    is_align_stack: bool
    convergent: bool
    tail: enums.TailCall
    asm_dialect: enums.AsmDialect | None
    input_attributes: tuple[dict[str, Any], ...] | None
    res: Value | None

def insertelement(
    vector: Value | float, value: Value | float, position: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """A vector with one lane replaced.

    `llvm.insertelement`
    - vector: a vector
    - value: a type that an LLVM value can have
    - position: a signless integer
    - returns res: as vector
    """

class InsertelementOp(Op):
    """`llvm.insertelement` in a tree."""
    vector: Value
    value: Value
    position: Value
    res: Value

def insertvalue(
    container: Value, value: Value | float, position: int | Sequence[int], *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """A struct or an array with one member replaced.

    `llvm.insertvalue`
    - container: a struct or an array
    - value: a type that an LLVM value can have
    - returns res: as container
    """

class InsertvalueOp(Op):
    """`llvm.insertvalue` in a tree."""
    container: Value
    position: tuple[int, ...]
    value: Value
    res: Value

def intr_abs(
    value: Value | int, is_int_min_poison: bool, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Magnitude of a signed integer.

    `llvm.intr.abs`
    - value: as res
    - returns res: a signless integer or a vector of them
    """

class IntrAbsOp(Op):
    """`llvm.intr.abs` in a tree."""
    value: Value
    is_int_min_poison: bool
    res: Value

def intr_acos(
    value: Value | float, *, fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Inverse cosine.

    `llvm.intr.acos`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrAcosOp(Op):
    """`llvm.intr.acos` in a tree."""
    fastmath: enums.FastMath
    value: Value
    res: Value

def intr_annotation(
    value: Value | int, annotation: Value, filename: Value, line: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """An integer, tagged with a string.

    `llvm.intr.annotation`
    - value: a signless integer
    - annotation: a pointer
    - filename: as annotation
    - line: i32
    - returns res: as value
    """

class IntrAnnotationOp(Op):
    """`llvm.intr.annotation` in a tree."""
    value: Value
    annotation: Value
    filename: Value
    line: Value
    res: Value

def intr_arithmetic_fence(
    value: Value | float, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The same float, across which fast math may rearrange nothing.

    `llvm.intr.arithmetic.fence`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrArithmeticFenceOp(Op):
    """`llvm.intr.arithmetic.fence` in a tree."""
    value: Value
    res: Value

def intr_asin(
    value: Value | float, *, fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Inverse sine.

    `llvm.intr.asin`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrAsinOp(Op):
    """`llvm.intr.asin` in a tree."""
    fastmath: enums.FastMath
    value: Value
    res: Value

def intr_assume(
    condition: Value | int, *, bundles: Mapping[str, Sequence[Value]] | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Promise that a condition holds, and whatever the operand bundles say.

    `llvm.intr.assume`
    - condition: i1
    - bundle_operands: a type that an LLVM value can have
    """

class IntrAssumeOp(Op):
    """`llvm.intr.assume` in a tree."""
    bundle_operands: tuple[Value, ...]
    bundle_sizes: tuple[int, ...]
    bundle_tags: tuple[str, ...] | None
    condition: Value

def intr_atan(
    value: Value | float, *, fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Inverse tangent.

    `llvm.intr.atan`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrAtanOp(Op):
    """`llvm.intr.atan` in a tree."""
    fastmath: enums.FastMath
    value: Value
    res: Value

def intr_atan2(
    lhs: Value | float, rhs: Value | float, *, fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The angle of the point (rhs, lhs).

    `llvm.intr.atan2`
    - lhs: as res
    - rhs: as res
    - returns res: a float or a vector of them
    """

class IntrAtan2Op(Op):
    """`llvm.intr.atan2` in a tree."""
    fastmath: enums.FastMath
    lhs: Value
    rhs: Value
    res: Value

def intr_bitreverse(
    value: Value | int, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Reverse the order of the bits.

    `llvm.intr.bitreverse`
    - value: as res
    - returns res: a signless integer or a vector of them
    """

class IntrBitreverseOp(Op):
    """`llvm.intr.bitreverse` in a tree."""
    value: Value
    res: Value

def intr_bswap(
    value: Value | int, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Reverse the order of the bytes.

    `llvm.intr.bswap`
    - value: as res
    - returns res: a signless integer or a vector of them
    """

class IntrBswapOp(Op):
    """`llvm.intr.bswap` in a tree."""
    value: Value
    res: Value

def intr_ceil(
    value: Value | float, *, fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Round up to a whole number.

    `llvm.intr.ceil`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrCeilOp(Op):
    """`llvm.intr.ceil` in a tree."""
    fastmath: enums.FastMath
    value: Value
    res: Value

def intr_clmul(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The low half of a product that has no carries.

    `llvm.intr.clmul`
    - lhs: as res
    - rhs: as res
    - returns res: a signless integer or a vector of them
    """

class IntrClmulOp(Op):
    """`llvm.intr.clmul` in a tree."""
    lhs: Value
    rhs: Value
    res: Value

def intr_copysign(
    lhs: Value | float, rhs: Value | float, *, fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The magnitude of lhs with the sign of rhs.

    `llvm.intr.copysign`
    - lhs: as res
    - rhs: as res
    - returns res: a float or a vector of them
    """

class IntrCopysignOp(Op):
    """`llvm.intr.copysign` in a tree."""
    fastmath: enums.FastMath
    lhs: Value
    rhs: Value
    res: Value

def intr_coro_align(result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """The alignment of the coroutine's frame.

    `llvm.intr.coro.align`
    - returns res: a signless integer
    """

class IntrCoroAlignOp(Op):
    """`llvm.intr.coro.align` in a tree."""
    res: Value

def intr_coro_alloc(
    id: Value, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Whether the frame needs memory of its own.

    `llvm.intr.coro.alloc`
    - id: !llvm.token
    - returns res: i1
    """

class IntrCoroAllocOp(Op):
    """`llvm.intr.coro.alloc` in a tree."""
    id: Value
    res: Value

def intr_coro_await_suspend_bool(
    awaiter: Value, frame: Value, wrapper: Value, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Call the hook, and give its answer.

    `llvm.intr.coro.await.suspend.bool`
    - awaiter: !llvm.ptr
    - frame: !llvm.ptr
    - wrapper: !llvm.ptr
    - returns res: i1
    """

class IntrCoroAwaitSuspendBoolOp(Op):
    """`llvm.intr.coro.await.suspend.bool` in a tree."""
    awaiter: Value
    frame: Value
    wrapper: Value
    res: Value

def intr_coro_await_suspend_handle(
    awaiter: Value, frame: Value, wrapper: Value, *, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Call the hook, and resume the coroutine it gives.

    `llvm.intr.coro.await.suspend.handle`
    - awaiter: !llvm.ptr
    - frame: !llvm.ptr
    - wrapper: !llvm.ptr
    """

class IntrCoroAwaitSuspendHandleOp(Op):
    """`llvm.intr.coro.await.suspend.handle` in a tree."""
    awaiter: Value
    frame: Value
    wrapper: Value

def intr_coro_await_suspend_void(
    awaiter: Value, frame: Value, wrapper: Value, *, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Call an awaiter's hook for suspending.

    `llvm.intr.coro.await.suspend.void`
    - awaiter: !llvm.ptr
    - frame: !llvm.ptr
    - wrapper: !llvm.ptr
    """

class IntrCoroAwaitSuspendVoidOp(Op):
    """`llvm.intr.coro.await.suspend.void` in a tree."""
    awaiter: Value
    frame: Value
    wrapper: Value

def intr_coro_begin(
    id: Value, memory: Value, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Set up the frame, and give its handle.

    `llvm.intr.coro.begin`
    - id: !llvm.token
    - memory: !llvm.ptr
    - returns res: !llvm.ptr
    """

class IntrCoroBeginOp(Op):
    """`llvm.intr.coro.begin` in a tree."""
    id: Value
    memory: Value
    res: Value

def intr_coro_dead(handle: Value, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Mark the end of a frame's life.

    `llvm.intr.coro.dead`
    - handle: !llvm.ptr
    """

class IntrCoroDeadOp(Op):
    """`llvm.intr.coro.dead` in a tree."""
    handle: Value

def intr_coro_destroy(handle: Value, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Destroy a suspended coroutine.

    `llvm.intr.coro.destroy`
    - handle: !llvm.ptr
    """

class IntrCoroDestroyOp(Op):
    """`llvm.intr.coro.destroy` in a tree."""
    handle: Value

def intr_coro_done(
    handle: Value, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Whether a coroutine is at its final suspension.

    `llvm.intr.coro.done`
    - handle: !llvm.ptr
    - returns res: i1
    """

class IntrCoroDoneOp(Op):
    """`llvm.intr.coro.done` in a tree."""
    handle: Value
    res: Value

@overload
def intr_coro_end(
    handle: Value, unwind: Value | int, values: Value, *, result: Type,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Mark where the coroutine leaves its frame.

    `llvm.intr.coro.end`
    - handle: !llvm.ptr
    - unwind: i1
    - values: !llvm.token
    - returns res: a type that LLVM has, if `result` gives its type
    """
@overload
def intr_coro_end(
    handle: Value, unwind: Value | int, values: Value, *, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Mark where the coroutine leaves its frame.

    `llvm.intr.coro.end`
    - handle: !llvm.ptr
    - unwind: i1
    - values: !llvm.token
    - returns res: a type that LLVM has, if `result` gives its type
    """

class IntrCoroEndOp(Op):
    """`llvm.intr.coro.end` in a tree."""
    handle: Value
    unwind: Value
    values: Value
    res: Value | None

def intr_coro_frame(*, result: Type | None = None, attributes: Mapping[str, Any] | None = None) -> Value:
    """The handle of the running coroutine.

    `llvm.intr.coro.frame`
    - returns res: !llvm.ptr
    """

class IntrCoroFrameOp(Op):
    """`llvm.intr.coro.frame` in a tree."""
    res: Value

def intr_coro_free(
    id: Value, handle: Value, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The frame's memory if it must be freed.

    `llvm.intr.coro.free`
    - id: !llvm.token
    - handle: !llvm.ptr
    - returns res: !llvm.ptr
    """

class IntrCoroFreeOp(Op):
    """`llvm.intr.coro.free` in a tree."""
    id: Value
    handle: Value
    res: Value

def intr_coro_id(
    alignment: Value | int, promise: Value, coroutine: Value, functions: Value, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The token that identifies a coroutine.

    `llvm.intr.coro.id`
    - alignment: i32
    - promise: !llvm.ptr
    - coroutine: !llvm.ptr
    - functions: !llvm.ptr
    - returns res: !llvm.token
    """

class IntrCoroIdOp(Op):
    """`llvm.intr.coro.id` in a tree."""
    alignment: Value
    promise: Value
    coroutine: Value
    functions: Value
    res: Value

def intr_coro_is_in_ramp(*, result: Type | None = None, attributes: Mapping[str, Any] | None = None) -> Value:
    """Whether the code runs before the coroutine first suspends.

    `llvm.intr.coro.is_in_ramp`
    - returns res: i1
    """

class IntrCoroIsInRampOp(Op):
    """`llvm.intr.coro.is_in_ramp` in a tree."""
    res: Value

def intr_coro_noop(*, result: Type | None = None, attributes: Mapping[str, Any] | None = None) -> Value:
    """The handle of a coroutine that does nothing.

    `llvm.intr.coro.noop`
    - returns res: !llvm.ptr
    """

class IntrCoroNoopOp(Op):
    """`llvm.intr.coro.noop` in a tree."""
    res: Value

def intr_coro_promise(
    handle: Value, alignment: Value | int, from_promise: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """A coroutine's promise from its handle, or the reverse.

    `llvm.intr.coro.promise`
    - handle: !llvm.ptr
    - alignment: i32
    - from_promise: i1
    - returns res: !llvm.ptr
    """

class IntrCoroPromiseOp(Op):
    """`llvm.intr.coro.promise` in a tree."""
    handle: Value
    alignment: Value
    from_promise: Value
    res: Value

def intr_coro_resume(handle: Value, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Resume a coroutine.

    `llvm.intr.coro.resume`
    - handle: !llvm.ptr
    """

class IntrCoroResumeOp(Op):
    """`llvm.intr.coro.resume` in a tree."""
    handle: Value

def intr_coro_save(
    handle: Value, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Mark the coroutine as about to suspend.

    `llvm.intr.coro.save`
    - handle: !llvm.ptr
    - returns res: !llvm.token
    """

class IntrCoroSaveOp(Op):
    """`llvm.intr.coro.save` in a tree."""
    handle: Value
    res: Value

def intr_coro_size(result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """The size of the coroutine's frame.

    `llvm.intr.coro.size`
    - returns res: a signless integer
    """

class IntrCoroSizeOp(Op):
    """`llvm.intr.coro.size` in a tree."""
    res: Value

def intr_coro_suspend(
    save: Value, final: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Suspend, and say whether the coroutine was resumed or destroyed.

    `llvm.intr.coro.suspend`
    - save: !llvm.token
    - final: i1
    - returns res: i8
    """

class IntrCoroSuspendOp(Op):
    """`llvm.intr.coro.suspend` in a tree."""
    save: Value
    final: Value
    res: Value

def intr_cos(
    value: Value | float, *, fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Cosine.

    `llvm.intr.cos`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrCosOp(Op):
    """`llvm.intr.cos` in a tree."""
    fastmath: enums.FastMath
    value: Value
    res: Value

def intr_cosh(
    value: Value | float, *, fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Hyperbolic cosine.

    `llvm.intr.cosh`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrCoshOp(Op):
    """`llvm.intr.cosh` in a tree."""
    fastmath: enums.FastMath
    value: Value
    res: Value

def intr_ctlz(
    value: Value | int, is_zero_poison: bool, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Count the zeros above the highest set bit.

    `llvm.intr.ctlz`
    - value: as res
    - returns res: a signless integer or a vector of them
    """

class IntrCtlzOp(Op):
    """`llvm.intr.ctlz` in a tree."""
    value: Value
    is_zero_poison: bool
    res: Value

def intr_ctpop(
    value: Value | int, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Count the set bits.

    `llvm.intr.ctpop`
    - value: as res
    - returns res: a signless integer or a vector of them
    """

class IntrCtpopOp(Op):
    """`llvm.intr.ctpop` in a tree."""
    value: Value
    res: Value

def intr_cttz(
    value: Value | int, is_zero_poison: bool, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Count the zeros below the lowest set bit.

    `llvm.intr.cttz`
    - value: as res
    - returns res: a signless integer or a vector of them
    """

class IntrCttzOp(Op):
    """`llvm.intr.cttz` in a tree."""
    value: Value
    is_zero_poison: bool
    res: Value

def intr_dbg_declare(
    value: Value, variable: Any, *, expression: Any | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """A source variable lives at this address.

    `llvm.intr.dbg.declare`
    - value: a pointer
    - variable: #llvm.di_local_variable<...>
    """

class IntrDbgDeclareOp(Op):
    """`llvm.intr.dbg.declare` in a tree."""
    value: Value
    variable: Any
    expression: Any | None

def intr_dbg_label(label: Any, *, attributes: Mapping[str, Any] | None = None) -> None:
    """A source label stands here.

    `llvm.intr.dbg.label`
    - label: #llvm.di_label<...>
    """

class IntrDbgLabelOp(Op):
    """`llvm.intr.dbg.label` in a tree."""
    label: Any

def intr_dbg_value(
    value: Value | float, variable: Any, *, expression: Any | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """From here on, a source variable has this value.

    `llvm.intr.dbg.value`
    - value: a type that an LLVM value can have
    - variable: #llvm.di_local_variable<...>
    """

class IntrDbgValueOp(Op):
    """`llvm.intr.dbg.value` in a tree."""
    value: Value
    variable: Any
    expression: Any | None

def intr_debugtrap(*, attributes: Mapping[str, Any] | None = None) -> None:
    """Stop in the debugger.

    `llvm.intr.debugtrap`
    """

class IntrDebugtrapOp(Op):
    """`llvm.intr.debugtrap` in a tree."""

def intr_eh_typeid_for(
    type_info: Value, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The number that a landing pad gives for a type of exception.

    `llvm.intr.eh.typeid.for`
    - type_info: a pointer
    - returns res: i32
    """

class IntrEhTypeidForOp(Op):
    """`llvm.intr.eh.typeid.for` in a tree."""
    type_info: Value
    res: Value

def intr_exp(
    value: Value | float, *, fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """e to a power.

    `llvm.intr.exp`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrExpOp(Op):
    """`llvm.intr.exp` in a tree."""
    fastmath: enums.FastMath
    value: Value
    res: Value

def intr_exp10(
    value: Value | float, *, fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """10 to a power.

    `llvm.intr.exp10`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrExp10Op(Op):
    """`llvm.intr.exp10` in a tree."""
    fastmath: enums.FastMath
    value: Value
    res: Value

def intr_exp2(
    value: Value | float, *, fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """2 to a power.

    `llvm.intr.exp2`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrExp2Op(Op):
    """`llvm.intr.exp2` in a tree."""
    fastmath: enums.FastMath
    value: Value
    res: Value

def intr_expect(
    value: Value | int, expected: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The value, which most likely equals `expected`.

    `llvm.intr.expect`
    - value: a signless integer
    - expected: as value
    - returns res: as value
    """

class IntrExpectOp(Op):
    """`llvm.intr.expect` in a tree."""
    value: Value
    expected: Value
    res: Value

def intr_expect_with_probability(
    value: Value | int, expected: Value | int, probability: float, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The value, with the odds that it equals `expected`.

    `llvm.intr.expect.with.probability`
    - value: a signless integer
    - expected: as value
    - returns res: as value
    """

class IntrExpectWithProbabilityOp(Op):
    """`llvm.intr.expect.with.probability` in a tree."""
    probability: Any
    value: Value
    expected: Value
    res: Value

def intr_experimental_constrained_acos(
    value: Value | float, exceptions: _FloatExceptions, rounding: _RoundingMode, *,
    fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """As acos, in a stated rounding mode.

    `llvm.intr.experimental.constrained.acos`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrExperimentalConstrainedAcosOp(Op):
    """`llvm.intr.experimental.constrained.acos` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    rounding: enums.RoundingMode
    value: Value
    res: Value

def intr_experimental_constrained_asin(
    value: Value | float, exceptions: _FloatExceptions, rounding: _RoundingMode, *,
    fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """As asin, in a stated rounding mode.

    `llvm.intr.experimental.constrained.asin`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrExperimentalConstrainedAsinOp(Op):
    """`llvm.intr.experimental.constrained.asin` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    rounding: enums.RoundingMode
    value: Value
    res: Value

def intr_experimental_constrained_atan(
    value: Value | float, exceptions: _FloatExceptions, rounding: _RoundingMode, *,
    fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """As atan, in a stated rounding mode.

    `llvm.intr.experimental.constrained.atan`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrExperimentalConstrainedAtanOp(Op):
    """`llvm.intr.experimental.constrained.atan` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    rounding: enums.RoundingMode
    value: Value
    res: Value

def intr_experimental_constrained_atan2(
    lhs: Value | float, rhs: Value | float, exceptions: _FloatExceptions, rounding: _RoundingMode, *,
    fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """As atan2, in a stated rounding mode.

    `llvm.intr.experimental.constrained.atan2`
    - lhs: as res
    - rhs: as res
    - returns res: a float or a vector of them
    """

class IntrExperimentalConstrainedAtan2Op(Op):
    """`llvm.intr.experimental.constrained.atan2` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    rounding: enums.RoundingMode
    lhs: Value
    rhs: Value
    res: Value

def intr_experimental_constrained_ceil(
    value: Value | float, exceptions: _FloatExceptions, *, fastmath: _FastMath | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """As ceil, minding exceptions.

    `llvm.intr.experimental.constrained.ceil`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrExperimentalConstrainedCeilOp(Op):
    """`llvm.intr.experimental.constrained.ceil` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    value: Value
    res: Value

def intr_experimental_constrained_cos(
    value: Value | float, exceptions: _FloatExceptions, rounding: _RoundingMode, *,
    fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """As cos, in a stated rounding mode.

    `llvm.intr.experimental.constrained.cos`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrExperimentalConstrainedCosOp(Op):
    """`llvm.intr.experimental.constrained.cos` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    rounding: enums.RoundingMode
    value: Value
    res: Value

def intr_experimental_constrained_cosh(
    value: Value | float, exceptions: _FloatExceptions, rounding: _RoundingMode, *,
    fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """As cosh, in a stated rounding mode.

    `llvm.intr.experimental.constrained.cosh`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrExperimentalConstrainedCoshOp(Op):
    """`llvm.intr.experimental.constrained.cosh` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    rounding: enums.RoundingMode
    value: Value
    res: Value

def intr_experimental_constrained_exp(
    value: Value | float, exceptions: _FloatExceptions, rounding: _RoundingMode, *,
    fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """As exp, in a stated rounding mode.

    `llvm.intr.experimental.constrained.exp`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrExperimentalConstrainedExpOp(Op):
    """`llvm.intr.experimental.constrained.exp` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    rounding: enums.RoundingMode
    value: Value
    res: Value

def intr_experimental_constrained_exp2(
    value: Value | float, exceptions: _FloatExceptions, rounding: _RoundingMode, *,
    fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """As exp2, in a stated rounding mode.

    `llvm.intr.experimental.constrained.exp2`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrExperimentalConstrainedExp2Op(Op):
    """`llvm.intr.experimental.constrained.exp2` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    rounding: enums.RoundingMode
    value: Value
    res: Value

def intr_experimental_constrained_fadd(
    lhs: Value | float, rhs: Value | float, exceptions: _FloatExceptions, rounding: _RoundingMode, *,
    fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """As fadd, in a stated rounding mode.

    `llvm.intr.experimental.constrained.fadd`
    - lhs: as res
    - rhs: as res
    - returns res: a float or a vector of them
    """

class IntrExperimentalConstrainedFaddOp(Op):
    """`llvm.intr.experimental.constrained.fadd` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    rounding: enums.RoundingMode
    lhs: Value
    rhs: Value
    res: Value

def intr_experimental_constrained_fcmp(
    predicate: _FloatPredicate, lhs: Value | float, rhs: Value | float, exceptions: _FloatExceptions, *,
    fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Compare floats; a signalling NaN raises an exception.

    `llvm.intr.experimental.constrained.fcmp`
    - lhs: a float or a vector of them
    - rhs: as lhs
    - returns res: a type that an LLVM value can have
    """

class IntrExperimentalConstrainedFcmpOp(Op):
    """`llvm.intr.experimental.constrained.fcmp` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    predicate: enums.FloatPredicate
    lhs: Value
    rhs: Value
    res: Value

def intr_experimental_constrained_fcmps(
    predicate: _FloatPredicate, lhs: Value | float, rhs: Value | float, exceptions: _FloatExceptions, *,
    fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Compare floats; any NaN raises an exception.

    `llvm.intr.experimental.constrained.fcmps`
    - lhs: a float or a vector of them
    - rhs: as lhs
    - returns res: a type that an LLVM value can have
    """

class IntrExperimentalConstrainedFcmpsOp(Op):
    """`llvm.intr.experimental.constrained.fcmps` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    predicate: enums.FloatPredicate
    lhs: Value
    rhs: Value
    res: Value

def intr_experimental_constrained_fdiv(
    lhs: Value | float, rhs: Value | float, exceptions: _FloatExceptions, rounding: _RoundingMode, *,
    fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """As fdiv, in a stated rounding mode.

    `llvm.intr.experimental.constrained.fdiv`
    - lhs: as res
    - rhs: as res
    - returns res: a float or a vector of them
    """

class IntrExperimentalConstrainedFdivOp(Op):
    """`llvm.intr.experimental.constrained.fdiv` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    rounding: enums.RoundingMode
    lhs: Value
    rhs: Value
    res: Value

def intr_experimental_constrained_floor(
    value: Value | float, exceptions: _FloatExceptions, *, fastmath: _FastMath | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """As floor, minding exceptions.

    `llvm.intr.experimental.constrained.floor`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrExperimentalConstrainedFloorOp(Op):
    """`llvm.intr.experimental.constrained.floor` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    value: Value
    res: Value

def intr_experimental_constrained_fma(
    a: Value | float, b: Value | float, c: Value | float, exceptions: _FloatExceptions,
    rounding: _RoundingMode, *, fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """As fma, in a stated rounding mode.

    `llvm.intr.experimental.constrained.fma`
    - a: as res
    - b: as res
    - c: as res
    - returns res: a float or a vector of them
    """

class IntrExperimentalConstrainedFmaOp(Op):
    """`llvm.intr.experimental.constrained.fma` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    rounding: enums.RoundingMode
    a: Value
    b: Value
    c: Value
    res: Value

def intr_experimental_constrained_fmul(
    lhs: Value | float, rhs: Value | float, exceptions: _FloatExceptions, rounding: _RoundingMode, *,
    fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """As fmul, in a stated rounding mode.

    `llvm.intr.experimental.constrained.fmul`
    - lhs: as res
    - rhs: as res
    - returns res: a float or a vector of them
    """

class IntrExperimentalConstrainedFmulOp(Op):
    """`llvm.intr.experimental.constrained.fmul` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    rounding: enums.RoundingMode
    lhs: Value
    rhs: Value
    res: Value

def intr_experimental_constrained_fmuladd(
    a: Value | float, b: Value | float, c: Value | float, exceptions: _FloatExceptions,
    rounding: _RoundingMode, *, fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """As fmuladd, in a stated rounding mode.

    `llvm.intr.experimental.constrained.fmuladd`
    - a: as res
    - b: as res
    - c: as res
    - returns res: a float or a vector of them
    """

class IntrExperimentalConstrainedFmuladdOp(Op):
    """`llvm.intr.experimental.constrained.fmuladd` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    rounding: enums.RoundingMode
    a: Value
    b: Value
    c: Value
    res: Value

def intr_experimental_constrained_fpext(
    value: Value | float, exceptions: _FloatExceptions, result: Type, *, fastmath: _FastMath | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Widen a float, minding exceptions.

    `llvm.intr.experimental.constrained.fpext`
    - value: a float or a vector of them
    - returns res: a float or a vector of them
    """

class IntrExperimentalConstrainedFpextOp(Op):
    """`llvm.intr.experimental.constrained.fpext` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    value: Value
    res: Value

def intr_experimental_constrained_fptosi(
    value: Value | float, exceptions: _FloatExceptions, result: Type, *, fastmath: _FastMath | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """A float as a signed integer, minding exceptions.

    `llvm.intr.experimental.constrained.fptosi`
    - value: a float or a vector of them
    - returns res: a signless integer or a vector of them
    """

class IntrExperimentalConstrainedFptosiOp(Op):
    """`llvm.intr.experimental.constrained.fptosi` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    value: Value
    res: Value

def intr_experimental_constrained_fptoui(
    value: Value | float, exceptions: _FloatExceptions, result: Type, *, fastmath: _FastMath | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """A float as an unsigned integer, minding exceptions.

    `llvm.intr.experimental.constrained.fptoui`
    - value: a float or a vector of them
    - returns res: a signless integer or a vector of them
    """

class IntrExperimentalConstrainedFptouiOp(Op):
    """`llvm.intr.experimental.constrained.fptoui` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    value: Value
    res: Value

def intr_experimental_constrained_fptrunc(
    value: Value | float, exceptions: _FloatExceptions, rounding: _RoundingMode, result: Type, *,
    fastmath: _FastMath | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Narrow a float in a stated rounding mode.

    `llvm.intr.experimental.constrained.fptrunc`
    - value: a float or a vector of them
    - returns res: a float or a vector of them
    """

class IntrExperimentalConstrainedFptruncOp(Op):
    """`llvm.intr.experimental.constrained.fptrunc` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    rounding: enums.RoundingMode
    value: Value
    res: Value

def intr_experimental_constrained_frem(
    lhs: Value | float, rhs: Value | float, exceptions: _FloatExceptions, rounding: _RoundingMode, *,
    fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """As frem, in a stated rounding mode.

    `llvm.intr.experimental.constrained.frem`
    - lhs: as res
    - rhs: as res
    - returns res: a float or a vector of them
    """

class IntrExperimentalConstrainedFremOp(Op):
    """`llvm.intr.experimental.constrained.frem` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    rounding: enums.RoundingMode
    lhs: Value
    rhs: Value
    res: Value

def intr_experimental_constrained_fsub(
    lhs: Value | float, rhs: Value | float, exceptions: _FloatExceptions, rounding: _RoundingMode, *,
    fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """As fsub, in a stated rounding mode.

    `llvm.intr.experimental.constrained.fsub`
    - lhs: as res
    - rhs: as res
    - returns res: a float or a vector of them
    """

class IntrExperimentalConstrainedFsubOp(Op):
    """`llvm.intr.experimental.constrained.fsub` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    rounding: enums.RoundingMode
    lhs: Value
    rhs: Value
    res: Value

def intr_experimental_constrained_ldexp(
    value: Value | float, power: Value | int, exceptions: _FloatExceptions, rounding: _RoundingMode, *,
    fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """A float times a power of 2, in a stated rounding mode.

    `llvm.intr.experimental.constrained.ldexp`
    - value: as res
    - power: a signless integer or a vector of them
    - returns res: a float or a vector of them
    """

class IntrExperimentalConstrainedLdexpOp(Op):
    """`llvm.intr.experimental.constrained.ldexp` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    rounding: enums.RoundingMode
    value: Value
    power: Value
    res: Value

def intr_experimental_constrained_llrint(
    value: Value | float, exceptions: _FloatExceptions, rounding: _RoundingMode, result: Type, *,
    fastmath: _FastMath | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Round to a long long in a stated mode.

    `llvm.intr.experimental.constrained.llrint`
    - value: a float
    - returns res: a signless integer
    """

class IntrExperimentalConstrainedLlrintOp(Op):
    """`llvm.intr.experimental.constrained.llrint` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    rounding: enums.RoundingMode
    value: Value
    res: Value

def intr_experimental_constrained_llround(
    value: Value | float, exceptions: _FloatExceptions, result: Type, *, fastmath: _FastMath | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Round to the nearest long long, minding exceptions.

    `llvm.intr.experimental.constrained.llround`
    - value: a float
    - returns res: a signless integer
    """

class IntrExperimentalConstrainedLlroundOp(Op):
    """`llvm.intr.experimental.constrained.llround` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    value: Value
    res: Value

def intr_experimental_constrained_log(
    value: Value | float, exceptions: _FloatExceptions, rounding: _RoundingMode, *,
    fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """As log, in a stated rounding mode.

    `llvm.intr.experimental.constrained.log`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrExperimentalConstrainedLogOp(Op):
    """`llvm.intr.experimental.constrained.log` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    rounding: enums.RoundingMode
    value: Value
    res: Value

def intr_experimental_constrained_log10(
    value: Value | float, exceptions: _FloatExceptions, rounding: _RoundingMode, *,
    fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """As log10, in a stated rounding mode.

    `llvm.intr.experimental.constrained.log10`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrExperimentalConstrainedLog10Op(Op):
    """`llvm.intr.experimental.constrained.log10` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    rounding: enums.RoundingMode
    value: Value
    res: Value

def intr_experimental_constrained_log2(
    value: Value | float, exceptions: _FloatExceptions, rounding: _RoundingMode, *,
    fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """As log2, in a stated rounding mode.

    `llvm.intr.experimental.constrained.log2`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrExperimentalConstrainedLog2Op(Op):
    """`llvm.intr.experimental.constrained.log2` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    rounding: enums.RoundingMode
    value: Value
    res: Value

def intr_experimental_constrained_lrint(
    value: Value | float, exceptions: _FloatExceptions, rounding: _RoundingMode, result: Type, *,
    fastmath: _FastMath | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Round to a long in a stated mode.

    `llvm.intr.experimental.constrained.lrint`
    - value: a float
    - returns res: a signless integer
    """

class IntrExperimentalConstrainedLrintOp(Op):
    """`llvm.intr.experimental.constrained.lrint` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    rounding: enums.RoundingMode
    value: Value
    res: Value

def intr_experimental_constrained_lround(
    value: Value | float, exceptions: _FloatExceptions, result: Type, *, fastmath: _FastMath | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Round to the nearest long, minding exceptions.

    `llvm.intr.experimental.constrained.lround`
    - value: a float
    - returns res: a signless integer
    """

class IntrExperimentalConstrainedLroundOp(Op):
    """`llvm.intr.experimental.constrained.lround` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    value: Value
    res: Value

def intr_experimental_constrained_maximum(
    lhs: Value | float, rhs: Value | float, exceptions: _FloatExceptions, *,
    fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """As maximum, minding exceptions.

    `llvm.intr.experimental.constrained.maximum`
    - lhs: as res
    - rhs: as res
    - returns res: a float or a vector of them
    """

class IntrExperimentalConstrainedMaximumOp(Op):
    """`llvm.intr.experimental.constrained.maximum` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    lhs: Value
    rhs: Value
    res: Value

def intr_experimental_constrained_maxnum(
    lhs: Value | float, rhs: Value | float, exceptions: _FloatExceptions, *,
    fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """As maxnum, minding exceptions.

    `llvm.intr.experimental.constrained.maxnum`
    - lhs: as res
    - rhs: as res
    - returns res: a float or a vector of them
    """

class IntrExperimentalConstrainedMaxnumOp(Op):
    """`llvm.intr.experimental.constrained.maxnum` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    lhs: Value
    rhs: Value
    res: Value

def intr_experimental_constrained_minimum(
    lhs: Value | float, rhs: Value | float, exceptions: _FloatExceptions, *,
    fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """As minimum, minding exceptions.

    `llvm.intr.experimental.constrained.minimum`
    - lhs: as res
    - rhs: as res
    - returns res: a float or a vector of them
    """

class IntrExperimentalConstrainedMinimumOp(Op):
    """`llvm.intr.experimental.constrained.minimum` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    lhs: Value
    rhs: Value
    res: Value

def intr_experimental_constrained_minnum(
    lhs: Value | float, rhs: Value | float, exceptions: _FloatExceptions, *,
    fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """As minnum, minding exceptions.

    `llvm.intr.experimental.constrained.minnum`
    - lhs: as res
    - rhs: as res
    - returns res: a float or a vector of them
    """

class IntrExperimentalConstrainedMinnumOp(Op):
    """`llvm.intr.experimental.constrained.minnum` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    lhs: Value
    rhs: Value
    res: Value

def intr_experimental_constrained_nearbyint(
    value: Value | float, exceptions: _FloatExceptions, rounding: _RoundingMode, *,
    fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """As nearbyint, in a stated rounding mode.

    `llvm.intr.experimental.constrained.nearbyint`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrExperimentalConstrainedNearbyintOp(Op):
    """`llvm.intr.experimental.constrained.nearbyint` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    rounding: enums.RoundingMode
    value: Value
    res: Value

def intr_experimental_constrained_pow(
    lhs: Value | float, rhs: Value | float, exceptions: _FloatExceptions, rounding: _RoundingMode, *,
    fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """As pow, in a stated rounding mode.

    `llvm.intr.experimental.constrained.pow`
    - lhs: as res
    - rhs: as res
    - returns res: a float or a vector of them
    """

class IntrExperimentalConstrainedPowOp(Op):
    """`llvm.intr.experimental.constrained.pow` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    rounding: enums.RoundingMode
    lhs: Value
    rhs: Value
    res: Value

def intr_experimental_constrained_powi(
    value: Value | float, power: Value | int, exceptions: _FloatExceptions, rounding: _RoundingMode, *,
    fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """A float to an integer power, in a stated rounding mode.

    `llvm.intr.experimental.constrained.powi`
    - value: as res
    - power: i32
    - returns res: a float or a vector of them
    """

class IntrExperimentalConstrainedPowiOp(Op):
    """`llvm.intr.experimental.constrained.powi` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    rounding: enums.RoundingMode
    value: Value
    power: Value
    res: Value

def intr_experimental_constrained_rint(
    value: Value | float, exceptions: _FloatExceptions, rounding: _RoundingMode, *,
    fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """As rint, in a stated rounding mode.

    `llvm.intr.experimental.constrained.rint`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrExperimentalConstrainedRintOp(Op):
    """`llvm.intr.experimental.constrained.rint` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    rounding: enums.RoundingMode
    value: Value
    res: Value

def intr_experimental_constrained_round(
    value: Value | float, exceptions: _FloatExceptions, *, fastmath: _FastMath | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """As round, minding exceptions.

    `llvm.intr.experimental.constrained.round`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrExperimentalConstrainedRoundOp(Op):
    """`llvm.intr.experimental.constrained.round` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    value: Value
    res: Value

def intr_experimental_constrained_roundeven(
    value: Value | float, exceptions: _FloatExceptions, *, fastmath: _FastMath | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """As roundeven, minding exceptions.

    `llvm.intr.experimental.constrained.roundeven`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrExperimentalConstrainedRoundevenOp(Op):
    """`llvm.intr.experimental.constrained.roundeven` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    value: Value
    res: Value

def intr_experimental_constrained_sin(
    value: Value | float, exceptions: _FloatExceptions, rounding: _RoundingMode, *,
    fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """As sin, in a stated rounding mode.

    `llvm.intr.experimental.constrained.sin`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrExperimentalConstrainedSinOp(Op):
    """`llvm.intr.experimental.constrained.sin` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    rounding: enums.RoundingMode
    value: Value
    res: Value

def intr_experimental_constrained_sinh(
    value: Value | float, exceptions: _FloatExceptions, rounding: _RoundingMode, *,
    fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """As sinh, in a stated rounding mode.

    `llvm.intr.experimental.constrained.sinh`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrExperimentalConstrainedSinhOp(Op):
    """`llvm.intr.experimental.constrained.sinh` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    rounding: enums.RoundingMode
    value: Value
    res: Value

def intr_experimental_constrained_sitofp(
    value: Value | int, exceptions: _FloatExceptions, rounding: _RoundingMode, result: Type, *,
    fastmath: _FastMath | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """A signed integer as a float, in a stated rounding mode.

    `llvm.intr.experimental.constrained.sitofp`
    - value: a signless integer or a vector of them
    - returns res: a float or a vector of them
    """

class IntrExperimentalConstrainedSitofpOp(Op):
    """`llvm.intr.experimental.constrained.sitofp` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    rounding: enums.RoundingMode
    value: Value
    res: Value

def intr_experimental_constrained_sqrt(
    value: Value | float, exceptions: _FloatExceptions, rounding: _RoundingMode, *,
    fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """As sqrt, in a stated rounding mode.

    `llvm.intr.experimental.constrained.sqrt`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrExperimentalConstrainedSqrtOp(Op):
    """`llvm.intr.experimental.constrained.sqrt` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    rounding: enums.RoundingMode
    value: Value
    res: Value

def intr_experimental_constrained_tan(
    value: Value | float, exceptions: _FloatExceptions, rounding: _RoundingMode, *,
    fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """As tan, in a stated rounding mode.

    `llvm.intr.experimental.constrained.tan`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrExperimentalConstrainedTanOp(Op):
    """`llvm.intr.experimental.constrained.tan` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    rounding: enums.RoundingMode
    value: Value
    res: Value

def intr_experimental_constrained_tanh(
    value: Value | float, exceptions: _FloatExceptions, rounding: _RoundingMode, *,
    fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """As tanh, in a stated rounding mode.

    `llvm.intr.experimental.constrained.tanh`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrExperimentalConstrainedTanhOp(Op):
    """`llvm.intr.experimental.constrained.tanh` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    rounding: enums.RoundingMode
    value: Value
    res: Value

def intr_experimental_constrained_trunc(
    value: Value | float, exceptions: _FloatExceptions, *, fastmath: _FastMath | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """As trunc, minding exceptions.

    `llvm.intr.experimental.constrained.trunc`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrExperimentalConstrainedTruncOp(Op):
    """`llvm.intr.experimental.constrained.trunc` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    value: Value
    res: Value

def intr_experimental_constrained_uitofp(
    value: Value | int, exceptions: _FloatExceptions, rounding: _RoundingMode, result: Type, *,
    fastmath: _FastMath | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """An unsigned integer as a float, in a stated rounding mode.

    `llvm.intr.experimental.constrained.uitofp`
    - value: a signless integer or a vector of them
    - returns res: a float or a vector of them
    """

class IntrExperimentalConstrainedUitofpOp(Op):
    """`llvm.intr.experimental.constrained.uitofp` in a tree."""
    fastmath: enums.FastMath
    exceptions: enums.FloatExceptions
    rounding: enums.RoundingMode
    value: Value
    res: Value

def intr_experimental_noalias_scope_decl(scope: Any, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Mark where an alias scope begins, so that it is copied when the code is.

    `llvm.intr.experimental.noalias.scope.decl`
    - scope: #llvm.alias_scope<...>
    """

class IntrExperimentalNoaliasScopeDeclOp(Op):
    """`llvm.intr.experimental.noalias.scope.decl` in a tree."""
    scope: Any

def intr_experimental_vp_strided_load(
    address: Value, stride: Value | int, mask: Value | int, length: Value | int, result: Type, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Load the active lanes, `stride` bytes apart.

    `llvm.intr.experimental.vp.strided.load`
    - address: a pointer
    - stride: a signless integer
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a vector
    """

class IntrExperimentalVpStridedLoadOp(Op):
    """`llvm.intr.experimental.vp.strided.load` in a tree."""
    address: Value
    stride: Value
    mask: Value
    length: Value
    res: Value

def intr_experimental_vp_strided_store(
    value: Value | float, address: Value, stride: Value | int, mask: Value | int, length: Value | int, *,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Store the active lanes, `stride` bytes apart.

    `llvm.intr.experimental.vp.strided.store`
    - value: a vector
    - address: a pointer
    - stride: a signless integer
    - mask: a vector whose element is i1
    - length: i32
    """

class IntrExperimentalVpStridedStoreOp(Op):
    """`llvm.intr.experimental.vp.strided.store` in a tree."""
    value: Value
    address: Value
    stride: Value
    mask: Value
    length: Value

def intr_fabs(
    value: Value | float, *, fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Magnitude of a float.

    `llvm.intr.fabs`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrFabsOp(Op):
    """`llvm.intr.fabs` in a tree."""
    fastmath: enums.FastMath
    value: Value
    res: Value

def intr_fake_use(
    values: Sequence[Value | float] | None = None, *, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Keep values alive up to here, for a debugger.

    `llvm.intr.fake.use`
    - values: a type that an LLVM value can have
    """

class IntrFakeUseOp(Op):
    """`llvm.intr.fake.use` in a tree."""
    values: tuple[Value, ...]

def intr_floor(
    value: Value | float, *, fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Round down to a whole number.

    `llvm.intr.floor`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrFloorOp(Op):
    """`llvm.intr.floor` in a tree."""
    fastmath: enums.FastMath
    value: Value
    res: Value

def intr_fma(
    a: Value | float, b: Value | float, c: Value | float, *, fastmath: _FastMath | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """a * b + c, rounded once.

    `llvm.intr.fma`
    - a: as res
    - b: as res
    - c: as res
    - returns res: a float or a vector of them
    """

class IntrFmaOp(Op):
    """`llvm.intr.fma` in a tree."""
    fastmath: enums.FastMath
    a: Value
    b: Value
    c: Value
    res: Value

def intr_fmuladd(
    a: Value | float, b: Value | float, c: Value | float, *, fastmath: _FastMath | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """a * b + c, fused where that is faster.

    `llvm.intr.fmuladd`
    - a: as res
    - b: as res
    - c: as res
    - returns res: a float or a vector of them
    """

class IntrFmuladdOp(Op):
    """`llvm.intr.fmuladd` in a tree."""
    fastmath: enums.FastMath
    a: Value
    b: Value
    c: Value
    res: Value

def intr_frexp(
    value: Value | float, result: Type | None = None, *, fastmath: _FastMath | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Split a float into a fraction and a power of 2.

    `llvm.intr.frexp`
    - value: a float or a vector of them
    - returns res: a struct
    """

class IntrFrexpOp(Op):
    """`llvm.intr.frexp` in a tree."""
    fastmath: enums.FastMath
    value: Value
    res: Value

def intr_fshl(
    high: Value | int, low: Value | int, amount: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Shift the pair high:low left, and keep the high half.

    `llvm.intr.fshl`
    - high: as res
    - low: as res
    - amount: as res
    - returns res: a signless integer or a vector of them
    """

class IntrFshlOp(Op):
    """`llvm.intr.fshl` in a tree."""
    high: Value
    low: Value
    amount: Value
    res: Value

def intr_fshr(
    high: Value | int, low: Value | int, amount: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Shift the pair high:low right, and keep the low half.

    `llvm.intr.fshr`
    - high: as res
    - low: as res
    - amount: as res
    - returns res: a signless integer or a vector of them
    """

class IntrFshrOp(Op):
    """`llvm.intr.fshr` in a tree."""
    high: Value
    low: Value
    amount: Value
    res: Value

def intr_get_active_lane_mask(
    base: Value | int, limit: Value | int, result: Type, *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The mask of the lanes i for which base + i < limit.

    `llvm.intr.get.active.lane.mask`
    - base: a signless integer
    - limit: as base
    - returns res: a vector whose element is i1
    """

class IntrGetActiveLaneMaskOp(Op):
    """`llvm.intr.get.active.lane.mask` in a tree."""
    base: Value
    limit: Value
    res: Value

def intr_invariant_end(
    start: Value, address: Value, size: int, *, attributes: Mapping[str, Any] | None = None,
) -> None:
    """End what llvm.intr.invariant.start began.

    `llvm.intr.invariant.end`
    - start: !llvm.ptr
    - address: a pointer
    - size: an integer of type i64
    """

class IntrInvariantEndOp(Op):
    """`llvm.intr.invariant.end` in a tree."""
    start: Value
    size: int
    address: Value

def intr_invariant_start(
    address: Value, size: int, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """From here on, some bytes do not change.

    `llvm.intr.invariant.start`
    - address: a pointer
    - size: an integer of type i64
    - returns res: !llvm.ptr
    """

class IntrInvariantStartOp(Op):
    """`llvm.intr.invariant.start` in a tree."""
    size: int
    address: Value
    res: Value

def intr_is_constant(
    value: Value | float, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Whether the optimiser knows the value.

    `llvm.intr.is.constant`
    - value: a type that an LLVM value can have
    - returns res: i1
    """

class IntrIsConstantOp(Op):
    """`llvm.intr.is.constant` in a tree."""
    value: Value
    res: Value

def intr_is_fpclass(
    value: Value | float, classes: int, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Whether a float is in a mask of classes: bits 0 and 1 are the NaNs, and 2 to 9 run from -inf to +inf.

    `llvm.intr.is.fpclass`
    - value: a float or a vector of them
    - classes: an i32: 0 to 1023
    - returns res: a type that an LLVM value can have
    """

class IntrIsFpclassOp(Op):
    """`llvm.intr.is.fpclass` in a tree."""
    value: Value
    classes: int
    res: Value

def intr_launder_invariant_group(
    address: Value, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The pointer, in a fresh invariant group.

    `llvm.intr.launder.invariant.group`
    - address: a pointer
    - returns res: as address
    """

class IntrLaunderInvariantGroupOp(Op):
    """`llvm.intr.launder.invariant.group` in a tree."""
    address: Value
    res: Value

def intr_ldexp(
    value: Value | float, power: Value | int, *, fastmath: _FastMath | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """A float times 2 to an integer power.

    `llvm.intr.ldexp`
    - value: as res
    - power: a signless integer or a vector of them
    - returns res: a float or a vector of them
    """

class IntrLdexpOp(Op):
    """`llvm.intr.ldexp` in a tree."""
    fastmath: enums.FastMath
    value: Value
    power: Value
    res: Value

def intr_lifetime_end(address: Value, *, attributes: Mapping[str, Any] | None = None) -> None:
    """From here on, an alloca's memory is dead.

    `llvm.intr.lifetime.end`
    - address: a pointer
    """

class IntrLifetimeEndOp(Op):
    """`llvm.intr.lifetime.end` in a tree."""
    address: Value

def intr_lifetime_start(address: Value, *, attributes: Mapping[str, Any] | None = None) -> None:
    """From here on, an alloca's memory is in use.

    `llvm.intr.lifetime.start`
    - address: a pointer
    """

class IntrLifetimeStartOp(Op):
    """`llvm.intr.lifetime.start` in a tree."""
    address: Value

def intr_llrint(value: Value | float, result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """Round to a long long in the current mode.

    `llvm.intr.llrint`
    - value: a float or a vector of them
    - returns res: a signless integer or a vector of them
    """

class IntrLlrintOp(Op):
    """`llvm.intr.llrint` in a tree."""
    value: Value
    res: Value

def intr_llround(value: Value | float, result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """Round to the nearest long long, ties away from zero.

    `llvm.intr.llround`
    - value: a float
    - returns res: a signless integer
    """

class IntrLlroundOp(Op):
    """`llvm.intr.llround` in a tree."""
    value: Value
    res: Value

def intr_log(
    value: Value | float, *, fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Natural logarithm.

    `llvm.intr.log`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrLogOp(Op):
    """`llvm.intr.log` in a tree."""
    fastmath: enums.FastMath
    value: Value
    res: Value

def intr_log10(
    value: Value | float, *, fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Logarithm to base 10.

    `llvm.intr.log10`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrLog10Op(Op):
    """`llvm.intr.log10` in a tree."""
    fastmath: enums.FastMath
    value: Value
    res: Value

def intr_log2(
    value: Value | float, *, fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Logarithm to base 2.

    `llvm.intr.log2`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrLog2Op(Op):
    """`llvm.intr.log2` in a tree."""
    fastmath: enums.FastMath
    value: Value
    res: Value

def intr_lrint(value: Value | float, result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """Round to a long in the current mode.

    `llvm.intr.lrint`
    - value: a float or a vector of them
    - returns res: a signless integer or a vector of them
    """

class IntrLrintOp(Op):
    """`llvm.intr.lrint` in a tree."""
    value: Value
    res: Value

def intr_lround(value: Value | float, result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """Round to the nearest long, ties away from zero.

    `llvm.intr.lround`
    - value: a float or a vector of them
    - returns res: a signless integer or a vector of them
    """

class IntrLroundOp(Op):
    """`llvm.intr.lround` in a tree."""
    value: Value
    res: Value

def intr_masked_compressstore(
    value: Value | float, address: Value, mask: Value | int, *,
    argument_attributes: _Dictionaries | None = None, result_attributes: _Dictionaries | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Store the lanes that a mask picks as consecutive elements.

    `llvm.intr.masked.compressstore`
    - value: a vector
    - address: a pointer
    - mask: a vector whose element is i1
    """

class IntrMaskedCompressstoreOp(Op):
    """`llvm.intr.masked.compressstore` in a tree."""
    argument_attributes: tuple[dict[str, Any], ...] | None
    result_attributes: tuple[dict[str, Any], ...] | None
    value: Value
    address: Value
    mask: Value

def intr_masked_expandload(
    address: Value, mask: Value | int, otherwise: Value | float, *,
    argument_attributes: _Dictionaries | None = None, result_attributes: _Dictionaries | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Load consecutive elements into the lanes that a mask picks.

    `llvm.intr.masked.expandload`
    - address: a pointer
    - mask: a vector whose element is i1
    - otherwise: as res
    - returns res: a vector
    """

class IntrMaskedExpandloadOp(Op):
    """`llvm.intr.masked.expandload` in a tree."""
    argument_attributes: tuple[dict[str, Any], ...] | None
    result_attributes: tuple[dict[str, Any], ...] | None
    address: Value
    mask: Value
    otherwise: Value
    res: Value

def intr_masked_gather(
    address: Value, mask: Value | int, result: Type, otherwise: Value | float | None = None, *,
    alias_scopes: Sequence[Any] | None = None, noalias_scopes: Sequence[Any] | None = None,
    tbaa: Sequence[Any] | None = None, access_groups: Sequence[Any] | None = None,
    alignment: int | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Load each lane that a mask picks from its own address.

    `llvm.intr.masked.gather`
    - address: a vector whose element is a pointer
    - mask: a vector whose element is i1
    - otherwise: as res
    - returns res: a vector
    """

class IntrMaskedGatherOp(Op):
    """`llvm.intr.masked.gather` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    access_groups: tuple[Any, ...] | None
    alignment: int
    address: Value
    mask: Value
    otherwise: Value | None
    res: Value

def intr_masked_load(
    address: Value, mask: Value | int, result: Type, otherwise: Value | float | None = None, *,
    alias_scopes: Sequence[Any] | None = None, noalias_scopes: Sequence[Any] | None = None,
    tbaa: Sequence[Any] | None = None, access_groups: Sequence[Any] | None = None,
    alignment: int | None = None, nontemporal: bool | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Load the lanes that a mask picks; the rest come from `otherwise`.

    `llvm.intr.masked.load`
    - address: a pointer
    - mask: a vector whose element is i1
    - otherwise: as res
    - returns res: a vector
    """

class IntrMaskedLoadOp(Op):
    """`llvm.intr.masked.load` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    access_groups: tuple[Any, ...] | None
    alignment: int
    nontemporal: bool
    address: Value
    mask: Value
    otherwise: Value | None
    res: Value

def intr_masked_scatter(
    value: Value | float, address: Value, mask: Value | int, *, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None,
    access_groups: Sequence[Any] | None = None, alignment: int | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Store each picked lane at its own address.

    `llvm.intr.masked.scatter`
    - value: a vector
    - address: a vector whose element is a pointer
    - mask: a vector whose element is i1
    """

class IntrMaskedScatterOp(Op):
    """`llvm.intr.masked.scatter` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    access_groups: tuple[Any, ...] | None
    alignment: int
    value: Value
    address: Value
    mask: Value

def intr_masked_store(
    value: Value | float, address: Value, mask: Value | int, *, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None,
    access_groups: Sequence[Any] | None = None, alignment: int | None = None, nontemporal: bool | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Store the lanes that a mask picks.

    `llvm.intr.masked.store`
    - value: a vector
    - address: a pointer
    - mask: a vector whose element is i1
    """

class IntrMaskedStoreOp(Op):
    """`llvm.intr.masked.store` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    access_groups: tuple[Any, ...] | None
    alignment: int
    nontemporal: bool
    value: Value
    address: Value
    mask: Value

def intr_matrix_column_major_load(
    address: Value, stride: Value | int, rows: int, columns: int, result: Type, *,
    volatile: bool | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Load a matrix whose columns are `stride` elements apart.

    `llvm.intr.matrix.column.major.load`
    - address: a pointer
    - stride: a signless integer
    - rows: an i32: 1 to 2147483647
    - columns: an i32: 1 to 2147483647
    - returns res: a vector
    """

class IntrMatrixColumnMajorLoadOp(Op):
    """`llvm.intr.matrix.column.major.load` in a tree."""
    rows: int
    columns: int
    address: Value
    stride: Value
    volatile: bool
    res: Value

def intr_matrix_column_major_store(
    matrix: Value | float, address: Value, stride: Value | int, rows: int, columns: int, *,
    volatile: bool | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Store a matrix, column by column.

    `llvm.intr.matrix.column.major.store`
    - matrix: a vector
    - address: a pointer
    - stride: a signless integer
    - rows: an i32: 1 to 2147483647
    - columns: an i32: 1 to 2147483647
    """

class IntrMatrixColumnMajorStoreOp(Op):
    """`llvm.intr.matrix.column.major.store` in a tree."""
    rows: int
    columns: int
    matrix: Value
    address: Value
    stride: Value
    volatile: bool

def intr_matrix_multiply(
    lhs: Value | float, rhs: Value | float, lhs_rows: int, lhs_columns: int, rhs_columns: int, result: Type,
    *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Multiply two matrices.

    `llvm.intr.matrix.multiply`
    - lhs: a vector
    - rhs: a vector
    - lhs_rows: an i32: 1 to 2147483647
    - lhs_columns: an i32: 1 to 2147483647
    - rhs_columns: an i32: 1 to 2147483647
    - returns res: a vector
    """

class IntrMatrixMultiplyOp(Op):
    """`llvm.intr.matrix.multiply` in a tree."""
    lhs: Value
    rhs: Value
    lhs_rows: int
    lhs_columns: int
    rhs_columns: int
    res: Value

def intr_matrix_transpose(
    matrix: Value | float, rows: int, columns: int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Transpose a matrix.

    `llvm.intr.matrix.transpose`
    - matrix: as res
    - rows: an i32: 1 to 2147483647
    - columns: an i32: 1 to 2147483647
    - returns res: a vector
    """

class IntrMatrixTransposeOp(Op):
    """`llvm.intr.matrix.transpose` in a tree."""
    rows: int
    columns: int
    matrix: Value
    res: Value

def intr_maximum(
    lhs: Value | float, rhs: Value | float, *, fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The larger float, or NaN if either is NaN.

    `llvm.intr.maximum`
    - lhs: as res
    - rhs: as res
    - returns res: a float or a vector of them
    """

class IntrMaximumOp(Op):
    """`llvm.intr.maximum` in a tree."""
    fastmath: enums.FastMath
    lhs: Value
    rhs: Value
    res: Value

def intr_maximumnum(
    lhs: Value | float, rhs: Value | float, *, fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The larger float; any NaN counts as missing, and -0 is below +0.

    `llvm.intr.maximumnum`
    - lhs: as res
    - rhs: as res
    - returns res: a float or a vector of them
    """

class IntrMaximumnumOp(Op):
    """`llvm.intr.maximumnum` in a tree."""
    fastmath: enums.FastMath
    lhs: Value
    rhs: Value
    res: Value

def intr_maxnum(
    lhs: Value | float, rhs: Value | float, *, fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The larger float; a quiet NaN counts as missing.

    `llvm.intr.maxnum`
    - lhs: as res
    - rhs: as res
    - returns res: a float or a vector of them
    """

class IntrMaxnumOp(Op):
    """`llvm.intr.maxnum` in a tree."""
    fastmath: enums.FastMath
    lhs: Value
    rhs: Value
    res: Value

def intr_memcpy(
    destination: Value, source: Value, length: Value | int, *,
    argument_attributes: _Dictionaries | None = None, result_attributes: _Dictionaries | None = None,
    alias_scopes: Sequence[Any] | None = None, noalias_scopes: Sequence[Any] | None = None,
    tbaa: Sequence[Any] | None = None, access_groups: Sequence[Any] | None = None,
    volatile: bool | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Copy bytes between places that do not overlap.

    `llvm.intr.memcpy`
    - destination: a pointer
    - source: a pointer
    - length: a signless integer
    """

class IntrMemcpyOp(Op):
    """`llvm.intr.memcpy` in a tree."""
    argument_attributes: tuple[dict[str, Any], ...] | None
    result_attributes: tuple[dict[str, Any], ...] | None
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    access_groups: tuple[Any, ...] | None
    volatile: bool
    destination: Value
    source: Value
    length: Value

def intr_memcpy_inline(
    destination: Value, source: Value, length: Any, *, argument_attributes: _Dictionaries | None = None,
    result_attributes: _Dictionaries | None = None, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None,
    access_groups: Sequence[Any] | None = None, volatile: bool | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Copy a fixed number of bytes, with no library call.

    `llvm.intr.memcpy.inline`
    - destination: a pointer
    - source: a pointer
    - length: an integer
    """

class IntrMemcpyInlineOp(Op):
    """`llvm.intr.memcpy.inline` in a tree."""
    argument_attributes: tuple[dict[str, Any], ...] | None
    result_attributes: tuple[dict[str, Any], ...] | None
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    access_groups: tuple[Any, ...] | None
    volatile: bool
    length: Any
    destination: Value
    source: Value

def intr_memmove(
    destination: Value, source: Value, length: Value | int, *,
    argument_attributes: _Dictionaries | None = None, result_attributes: _Dictionaries | None = None,
    alias_scopes: Sequence[Any] | None = None, noalias_scopes: Sequence[Any] | None = None,
    tbaa: Sequence[Any] | None = None, access_groups: Sequence[Any] | None = None,
    volatile: bool | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Copy bytes between places that may overlap.

    `llvm.intr.memmove`
    - destination: a pointer
    - source: a pointer
    - length: a signless integer
    """

class IntrMemmoveOp(Op):
    """`llvm.intr.memmove` in a tree."""
    argument_attributes: tuple[dict[str, Any], ...] | None
    result_attributes: tuple[dict[str, Any], ...] | None
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    access_groups: tuple[Any, ...] | None
    volatile: bool
    destination: Value
    source: Value
    length: Value

def intr_memset(
    destination: Value, value: Value | int, length: Value | int, *,
    argument_attributes: _Dictionaries | None = None, result_attributes: _Dictionaries | None = None,
    alias_scopes: Sequence[Any] | None = None, noalias_scopes: Sequence[Any] | None = None,
    tbaa: Sequence[Any] | None = None, access_groups: Sequence[Any] | None = None,
    volatile: bool | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Fill memory with a byte.

    `llvm.intr.memset`
    - destination: a pointer
    - value: i8
    - length: a signless integer
    """

class IntrMemsetOp(Op):
    """`llvm.intr.memset` in a tree."""
    argument_attributes: tuple[dict[str, Any], ...] | None
    result_attributes: tuple[dict[str, Any], ...] | None
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    access_groups: tuple[Any, ...] | None
    volatile: bool
    destination: Value
    value: Value
    length: Value

def intr_memset_inline(
    destination: Value, value: Value | int, length: Any, *, argument_attributes: _Dictionaries | None = None,
    result_attributes: _Dictionaries | None = None, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None,
    access_groups: Sequence[Any] | None = None, volatile: bool | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Fill a fixed number of bytes, with no library call.

    `llvm.intr.memset.inline`
    - destination: a pointer
    - value: i8
    - length: an integer
    """

class IntrMemsetInlineOp(Op):
    """`llvm.intr.memset.inline` in a tree."""
    argument_attributes: tuple[dict[str, Any], ...] | None
    result_attributes: tuple[dict[str, Any], ...] | None
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    access_groups: tuple[Any, ...] | None
    volatile: bool
    length: Any
    destination: Value
    value: Value

def intr_minimum(
    lhs: Value | float, rhs: Value | float, *, fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The smaller float, or NaN if either is NaN.

    `llvm.intr.minimum`
    - lhs: as res
    - rhs: as res
    - returns res: a float or a vector of them
    """

class IntrMinimumOp(Op):
    """`llvm.intr.minimum` in a tree."""
    fastmath: enums.FastMath
    lhs: Value
    rhs: Value
    res: Value

def intr_minimumnum(
    lhs: Value | float, rhs: Value | float, *, fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The smaller float; any NaN counts as missing, and -0 is below +0.

    `llvm.intr.minimumnum`
    - lhs: as res
    - rhs: as res
    - returns res: a float or a vector of them
    """

class IntrMinimumnumOp(Op):
    """`llvm.intr.minimumnum` in a tree."""
    fastmath: enums.FastMath
    lhs: Value
    rhs: Value
    res: Value

def intr_minnum(
    lhs: Value | float, rhs: Value | float, *, fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The smaller float; a quiet NaN counts as missing.

    `llvm.intr.minnum`
    - lhs: as res
    - rhs: as res
    - returns res: a float or a vector of them
    """

class IntrMinnumOp(Op):
    """`llvm.intr.minnum` in a tree."""
    fastmath: enums.FastMath
    lhs: Value
    rhs: Value
    res: Value

def intr_modf(
    value: Value | float, result: Type | None = None, *, fastmath: _FastMath | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The fractional and the whole part.

    `llvm.intr.modf`
    - value: a float or a vector of them
    - returns res: a type that an LLVM value can have
    """

class IntrModfOp(Op):
    """`llvm.intr.modf` in a tree."""
    fastmath: enums.FastMath
    value: Value
    res: Value

def intr_nearbyint(
    value: Value | float, *, fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Round to a whole number in the current mode, with no signal.

    `llvm.intr.nearbyint`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrNearbyintOp(Op):
    """`llvm.intr.nearbyint` in a tree."""
    fastmath: enums.FastMath
    value: Value
    res: Value

def intr_pdep(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Spread the low bits of lhs to where rhs has ones.

    `llvm.intr.pdep`
    - lhs: as res
    - rhs: as res
    - returns res: a signless integer or a vector of them
    """

class IntrPdepOp(Op):
    """`llvm.intr.pdep` in a tree."""
    lhs: Value
    rhs: Value
    res: Value

def intr_pext(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Gather the bits of lhs from where rhs has ones.

    `llvm.intr.pext`
    - lhs: as res
    - rhs: as res
    - returns res: a signless integer or a vector of them
    """

class IntrPextOp(Op):
    """`llvm.intr.pext` in a tree."""
    lhs: Value
    rhs: Value
    res: Value

def intr_pow(
    lhs: Value | float, rhs: Value | float, *, fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """lhs to the power rhs.

    `llvm.intr.pow`
    - lhs: as res
    - rhs: as res
    - returns res: a float or a vector of them
    """

class IntrPowOp(Op):
    """`llvm.intr.pow` in a tree."""
    fastmath: enums.FastMath
    lhs: Value
    rhs: Value
    res: Value

def intr_powi(
    value: Value | float, power: Value | int, *, fastmath: _FastMath | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """A float to an integer power.

    `llvm.intr.powi`
    - value: as res
    - power: a signless integer
    - returns res: a float or a vector of them
    """

class IntrPowiOp(Op):
    """`llvm.intr.powi` in a tree."""
    fastmath: enums.FastMath
    value: Value
    power: Value
    res: Value

def intr_prefetch(
    address: Value, access: int, locality: int, cache: int, *, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Start to fetch an address. `access`: 0 read, 1 write; `locality`: 0 none to 3; `cache`: 0 code, 1 data.

    `llvm.intr.prefetch`
    - address: a pointer
    - access: an i32: 0 or 1
    - locality: an i32: 0 to 3
    - cache: an i32: 0 or 1
    """

class IntrPrefetchOp(Op):
    """`llvm.intr.prefetch` in a tree."""
    address: Value
    access: int
    locality: int
    cache: int

def intr_ptr_annotation(
    value: Value, annotation: Value, filename: Value, line: Value | int, parameters: Value, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """A pointer, tagged with a string.

    `llvm.intr.ptr.annotation`
    - value: a pointer
    - annotation: a pointer
    - filename: as annotation
    - line: i32
    - parameters: as annotation
    - returns res: as value
    """

class IntrPtrAnnotationOp(Op):
    """`llvm.intr.ptr.annotation` in a tree."""
    value: Value
    annotation: Value
    filename: Value
    line: Value
    parameters: Value
    res: Value

def intr_ptrmask(
    address: Value, mask: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Clear bits of a pointer, keeping what it points into.

    `llvm.intr.ptrmask`
    - address: a pointer or a vector of them
    - mask: a signless integer or a vector of them
    - returns res: as address
    """

class IntrPtrmaskOp(Op):
    """`llvm.intr.ptrmask` in a tree."""
    address: Value
    mask: Value
    res: Value

def intr_rint(
    value: Value | float, *, fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Round to a whole number in the current mode; may signal inexact.

    `llvm.intr.rint`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrRintOp(Op):
    """`llvm.intr.rint` in a tree."""
    fastmath: enums.FastMath
    value: Value
    res: Value

def intr_round(
    value: Value | float, *, fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Round to the nearest whole number, ties away from zero.

    `llvm.intr.round`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrRoundOp(Op):
    """`llvm.intr.round` in a tree."""
    fastmath: enums.FastMath
    value: Value
    res: Value

def intr_roundeven(
    value: Value | float, *, fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Round to the nearest whole number, ties to even.

    `llvm.intr.roundeven`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrRoundevenOp(Op):
    """`llvm.intr.roundeven` in a tree."""
    fastmath: enums.FastMath
    value: Value
    res: Value

def intr_sadd_sat(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Add signed integers, clamping to their range.

    `llvm.intr.sadd.sat`
    - lhs: as res
    - rhs: as res
    - returns res: a signless integer or a vector of them
    """

class IntrSaddSatOp(Op):
    """`llvm.intr.sadd.sat` in a tree."""
    lhs: Value
    rhs: Value
    res: Value

def intr_sadd_with_overflow(
    lhs: Value | int, rhs: Value | int, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Add signed integers, and say whether that overflowed.

    `llvm.intr.sadd.with.overflow`
    - lhs: a signless integer or a vector of them
    - rhs: as lhs
    - returns res: a type that an LLVM value can have
    """

class IntrSaddWithOverflowOp(Op):
    """`llvm.intr.sadd.with.overflow` in a tree."""
    lhs: Value
    rhs: Value
    res: Value

def intr_scmp(
    lhs: Value | int, rhs: Value | int, result: Type, *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Compare signed integers, giving -1, 0 or 1.

    `llvm.intr.scmp`
    - lhs: a signless integer or a vector of them
    - rhs: as lhs
    - returns res: a signless integer or a vector of them
    """

class IntrScmpOp(Op):
    """`llvm.intr.scmp` in a tree."""
    lhs: Value
    rhs: Value
    res: Value

def intr_sin(
    value: Value | float, *, fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Sine.

    `llvm.intr.sin`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrSinOp(Op):
    """`llvm.intr.sin` in a tree."""
    fastmath: enums.FastMath
    value: Value
    res: Value

def intr_sincos(
    value: Value | float, result: Type | None = None, *, fastmath: _FastMath | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Sine and cosine at once.

    `llvm.intr.sincos`
    - value: a float or a vector of them
    - returns res: a type that an LLVM value can have
    """

class IntrSincosOp(Op):
    """`llvm.intr.sincos` in a tree."""
    fastmath: enums.FastMath
    value: Value
    res: Value

def intr_sinh(
    value: Value | float, *, fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Hyperbolic sine.

    `llvm.intr.sinh`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrSinhOp(Op):
    """`llvm.intr.sinh` in a tree."""
    fastmath: enums.FastMath
    value: Value
    res: Value

def intr_smax(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The larger of two signed integers.

    `llvm.intr.smax`
    - lhs: as res
    - rhs: as res
    - returns res: a signless integer or a vector of them
    """

class IntrSmaxOp(Op):
    """`llvm.intr.smax` in a tree."""
    lhs: Value
    rhs: Value
    res: Value

def intr_smin(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The smaller of two signed integers.

    `llvm.intr.smin`
    - lhs: as res
    - rhs: as res
    - returns res: a signless integer or a vector of them
    """

class IntrSminOp(Op):
    """`llvm.intr.smin` in a tree."""
    lhs: Value
    rhs: Value
    res: Value

def intr_smul_with_overflow(
    lhs: Value | int, rhs: Value | int, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Multiply signed integers, and say whether that overflowed.

    `llvm.intr.smul.with.overflow`
    - lhs: a signless integer or a vector of them
    - rhs: as lhs
    - returns res: a type that an LLVM value can have
    """

class IntrSmulWithOverflowOp(Op):
    """`llvm.intr.smul.with.overflow` in a tree."""
    lhs: Value
    rhs: Value
    res: Value

def intr_smulh(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The high half of the product of signed integers.

    `llvm.intr.smulh`
    - lhs: as res
    - rhs: as res
    - returns res: a signless integer or a vector of them
    """

class IntrSmulhOp(Op):
    """`llvm.intr.smulh` in a tree."""
    lhs: Value
    rhs: Value
    res: Value

def intr_sqrt(
    value: Value | float, *, fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Square root.

    `llvm.intr.sqrt`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrSqrtOp(Op):
    """`llvm.intr.sqrt` in a tree."""
    fastmath: enums.FastMath
    value: Value
    res: Value

def intr_ssa_copy(
    value: Value | float, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The same value under a new name.

    `llvm.intr.ssa.copy`
    - value: a type that an LLVM value can have
    - returns res: as value
    """

class IntrSsaCopyOp(Op):
    """`llvm.intr.ssa.copy` in a tree."""
    value: Value
    res: Value

def intr_sshl_sat(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Shift signed integers left, clamping to their range.

    `llvm.intr.sshl.sat`
    - lhs: as res
    - rhs: as res
    - returns res: a signless integer or a vector of them
    """

class IntrSshlSatOp(Op):
    """`llvm.intr.sshl.sat` in a tree."""
    lhs: Value
    rhs: Value
    res: Value

def intr_ssub_sat(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Subtract signed integers, clamping to their range.

    `llvm.intr.ssub.sat`
    - lhs: as res
    - rhs: as res
    - returns res: a signless integer or a vector of them
    """

class IntrSsubSatOp(Op):
    """`llvm.intr.ssub.sat` in a tree."""
    lhs: Value
    rhs: Value
    res: Value

def intr_ssub_with_overflow(
    lhs: Value | int, rhs: Value | int, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Subtract signed integers, and say whether that overflowed.

    `llvm.intr.ssub.with.overflow`
    - lhs: a signless integer or a vector of them
    - rhs: as lhs
    - returns res: a type that an LLVM value can have
    """

class IntrSsubWithOverflowOp(Op):
    """`llvm.intr.ssub.with.overflow` in a tree."""
    lhs: Value
    rhs: Value
    res: Value

def intr_stackrestore(address: Value, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Free the allocas made since llvm.intr.stacksave.

    `llvm.intr.stackrestore`
    - address: a pointer
    """

class IntrStackrestoreOp(Op):
    """`llvm.intr.stackrestore` in a tree."""
    address: Value

def intr_stacksave(result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """The present top of the stack.

    `llvm.intr.stacksave`
    - returns res: a pointer
    """

class IntrStacksaveOp(Op):
    """`llvm.intr.stacksave` in a tree."""
    res: Value

def intr_stepvector(result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """The vector 0, 1, 2 and so on.

    `llvm.intr.stepvector`
    - returns res: a vector whose element is a signless integer
    """

class IntrStepvectorOp(Op):
    """`llvm.intr.stepvector` in a tree."""
    res: Value

def intr_strip_invariant_group(
    address: Value, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The pointer, in no invariant group.

    `llvm.intr.strip.invariant.group`
    - address: a pointer
    - returns res: as address
    """

class IntrStripInvariantGroupOp(Op):
    """`llvm.intr.strip.invariant.group` in a tree."""
    address: Value
    res: Value

def intr_tan(
    value: Value | float, *, fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Tangent.

    `llvm.intr.tan`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrTanOp(Op):
    """`llvm.intr.tan` in a tree."""
    fastmath: enums.FastMath
    value: Value
    res: Value

def intr_tanh(
    value: Value | float, *, fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Hyperbolic tangent.

    `llvm.intr.tanh`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrTanhOp(Op):
    """`llvm.intr.tanh` in a tree."""
    fastmath: enums.FastMath
    value: Value
    res: Value

def intr_threadlocal_address(
    address: Value, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """This thread's copy of a thread-local global.

    `llvm.intr.threadlocal.address`
    - address: a pointer
    - returns res: as address
    """

class IntrThreadlocalAddressOp(Op):
    """`llvm.intr.threadlocal.address` in a tree."""
    address: Value
    res: Value

def intr_trap(*, attributes: Mapping[str, Any] | None = None) -> None:
    """Stop the program.

    `llvm.intr.trap`
    """

class IntrTrapOp(Op):
    """`llvm.intr.trap` in a tree."""

def intr_trunc(
    value: Value | float, *, fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Round towards zero, to a whole number.

    `llvm.intr.trunc`
    - value: as res
    - returns res: a float or a vector of them
    """

class IntrTruncOp(Op):
    """`llvm.intr.trunc` in a tree."""
    fastmath: enums.FastMath
    value: Value
    res: Value

def intr_uadd_sat(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Add unsigned integers, clamping to their range.

    `llvm.intr.uadd.sat`
    - lhs: as res
    - rhs: as res
    - returns res: a signless integer or a vector of them
    """

class IntrUaddSatOp(Op):
    """`llvm.intr.uadd.sat` in a tree."""
    lhs: Value
    rhs: Value
    res: Value

def intr_uadd_with_overflow(
    lhs: Value | int, rhs: Value | int, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Add unsigned integers, and say whether that overflowed.

    `llvm.intr.uadd.with.overflow`
    - lhs: a signless integer or a vector of them
    - rhs: as lhs
    - returns res: a type that an LLVM value can have
    """

class IntrUaddWithOverflowOp(Op):
    """`llvm.intr.uadd.with.overflow` in a tree."""
    lhs: Value
    rhs: Value
    res: Value

def intr_ubsantrap(code: int, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Stop the program, with a code for the kind of undefined behaviour.

    `llvm.intr.ubsantrap`
    - code: an integer of type i8
    """

class IntrUbsantrapOp(Op):
    """`llvm.intr.ubsantrap` in a tree."""
    code: int

def intr_ucmp(
    lhs: Value | int, rhs: Value | int, result: Type, *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Compare unsigned integers, giving -1, 0 or 1.

    `llvm.intr.ucmp`
    - lhs: a signless integer or a vector of them
    - rhs: as lhs
    - returns res: a signless integer or a vector of them
    """

class IntrUcmpOp(Op):
    """`llvm.intr.ucmp` in a tree."""
    lhs: Value
    rhs: Value
    res: Value

def intr_umax(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The larger of two unsigned integers.

    `llvm.intr.umax`
    - lhs: as res
    - rhs: as res
    - returns res: a signless integer or a vector of them
    """

class IntrUmaxOp(Op):
    """`llvm.intr.umax` in a tree."""
    lhs: Value
    rhs: Value
    res: Value

def intr_umin(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The smaller of two unsigned integers.

    `llvm.intr.umin`
    - lhs: as res
    - rhs: as res
    - returns res: a signless integer or a vector of them
    """

class IntrUminOp(Op):
    """`llvm.intr.umin` in a tree."""
    lhs: Value
    rhs: Value
    res: Value

def intr_umul_with_overflow(
    lhs: Value | int, rhs: Value | int, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Multiply unsigned integers, and say whether that overflowed.

    `llvm.intr.umul.with.overflow`
    - lhs: a signless integer or a vector of them
    - rhs: as lhs
    - returns res: a type that an LLVM value can have
    """

class IntrUmulWithOverflowOp(Op):
    """`llvm.intr.umul.with.overflow` in a tree."""
    lhs: Value
    rhs: Value
    res: Value

def intr_umulh(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The high half of the product of unsigned integers.

    `llvm.intr.umulh`
    - lhs: as res
    - rhs: as res
    - returns res: a signless integer or a vector of them
    """

class IntrUmulhOp(Op):
    """`llvm.intr.umulh` in a tree."""
    lhs: Value
    rhs: Value
    res: Value

def intr_ushl_sat(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Shift unsigned integers left, clamping to their range.

    `llvm.intr.ushl.sat`
    - lhs: as res
    - rhs: as res
    - returns res: a signless integer or a vector of them
    """

class IntrUshlSatOp(Op):
    """`llvm.intr.ushl.sat` in a tree."""
    lhs: Value
    rhs: Value
    res: Value

def intr_usub_sat(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Subtract unsigned integers, clamping to their range.

    `llvm.intr.usub.sat`
    - lhs: as res
    - rhs: as res
    - returns res: a signless integer or a vector of them
    """

class IntrUsubSatOp(Op):
    """`llvm.intr.usub.sat` in a tree."""
    lhs: Value
    rhs: Value
    res: Value

def intr_usub_with_overflow(
    lhs: Value | int, rhs: Value | int, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Subtract unsigned integers, and say whether that overflowed.

    `llvm.intr.usub.with.overflow`
    - lhs: a signless integer or a vector of them
    - rhs: as lhs
    - returns res: a type that an LLVM value can have
    """

class IntrUsubWithOverflowOp(Op):
    """`llvm.intr.usub.with.overflow` in a tree."""
    lhs: Value
    rhs: Value
    res: Value

def intr_vacopy(destination: Value, source: Value, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Copy a list of variadic arguments.

    `llvm.intr.vacopy`
    - destination: a pointer
    - source: as destination
    """

class IntrVacopyOp(Op):
    """`llvm.intr.vacopy` in a tree."""
    destination: Value
    source: Value

def intr_vaend(address: Value, *, attributes: Mapping[str, Any] | None = None) -> None:
    """End a list of variadic arguments.

    `llvm.intr.vaend`
    - address: a pointer
    """

class IntrVaendOp(Op):
    """`llvm.intr.vaend` in a tree."""
    address: Value

def intr_var_annotation(
    value: Value, annotation: Value, filename: Value, line: Value | int, parameters: Value, *,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Tag a variable with a string.

    `llvm.intr.var.annotation`
    - value: a pointer
    - annotation: a pointer
    - filename: as annotation
    - line: i32
    - parameters: as annotation
    """

class IntrVarAnnotationOp(Op):
    """`llvm.intr.var.annotation` in a tree."""
    value: Value
    annotation: Value
    filename: Value
    line: Value
    parameters: Value

def intr_vastart(address: Value, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Start a list of variadic arguments.

    `llvm.intr.vastart`
    - address: a pointer
    """

class IntrVastartOp(Op):
    """`llvm.intr.vastart` in a tree."""
    address: Value

def intr_vector_deinterleave2(
    vector: Value | float, result: Type | None = None, *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Part a vector into its even and its odd lanes.

    `llvm.intr.vector.deinterleave2`
    - vector: a vector
    - returns res: a type that an LLVM value can have
    """

class IntrVectorDeinterleave2Op(Op):
    """`llvm.intr.vector.deinterleave2` in a tree."""
    vector: Value
    res: Value

def intr_vector_extract(
    vector: Value | float, position: int, result: Type, *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """A run of lanes, as a shorter vector.

    `llvm.intr.vector.extract`
    - vector: a vector
    - position: an integer of type i64
    - returns res: a vector
    """

class IntrVectorExtractOp(Op):
    """`llvm.intr.vector.extract` in a tree."""
    position: int
    vector: Value
    res: Value

def intr_vector_insert(
    into: Value | float, part: Value | float, position: int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Replace a run of lanes with a shorter vector.

    `llvm.intr.vector.insert`
    - into: as res
    - part: a vector
    - position: an integer of type i64
    - returns res: a vector
    """

class IntrVectorInsertOp(Op):
    """`llvm.intr.vector.insert` in a tree."""
    position: int
    into: Value
    part: Value
    res: Value

def intr_vector_interleave2(
    even: Value | float, odd: Value | float, result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Take lanes from two vectors in turn.

    `llvm.intr.vector.interleave2`
    - even: a vector
    - odd: as even
    - returns res: a vector
    """

class IntrVectorInterleave2Op(Op):
    """`llvm.intr.vector.interleave2` in a tree."""
    even: Value
    odd: Value
    res: Value

def intr_vector_reduce_add(
    vector: Value | int, result: Type | None = None, *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The sum of the lanes.

    `llvm.intr.vector.reduce.add`
    - vector: a vector whose element is a signless integer
    - returns res: a type that an LLVM value can have
    """

class IntrVectorReduceAddOp(Op):
    """`llvm.intr.vector.reduce.add` in a tree."""
    vector: Value
    res: Value

def intr_vector_reduce_and(
    vector: Value | int, result: Type | None = None, *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The bitwise and of the lanes.

    `llvm.intr.vector.reduce.and`
    - vector: a vector whose element is a signless integer
    - returns res: a type that an LLVM value can have
    """

class IntrVectorReduceAndOp(Op):
    """`llvm.intr.vector.reduce.and` in a tree."""
    vector: Value
    res: Value

def intr_vector_reduce_fadd(
    start: Value | float, vector: Value | float, *, fastmath: _FastMath | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Add the lanes to a start value, in order.

    `llvm.intr.vector.reduce.fadd`
    - start: as res
    - vector: a vector whose element is a float
    - returns res: a float
    """

class IntrVectorReduceFaddOp(Op):
    """`llvm.intr.vector.reduce.fadd` in a tree."""
    fastmath: enums.FastMath
    start: Value
    vector: Value
    res: Value

def intr_vector_reduce_fmax(
    vector: Value | float, result: Type | None = None, *, fastmath: _FastMath | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The largest lane; a quiet NaN counts as missing.

    `llvm.intr.vector.reduce.fmax`
    - vector: a vector whose element is a float
    - returns res: a type that an LLVM value can have
    """

class IntrVectorReduceFmaxOp(Op):
    """`llvm.intr.vector.reduce.fmax` in a tree."""
    fastmath: enums.FastMath
    vector: Value
    res: Value

def intr_vector_reduce_fmaximum(
    vector: Value | float, result: Type | None = None, *, fastmath: _FastMath | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The largest lane, or NaN if any is NaN.

    `llvm.intr.vector.reduce.fmaximum`
    - vector: a vector whose element is a float
    - returns res: a type that an LLVM value can have
    """

class IntrVectorReduceFmaximumOp(Op):
    """`llvm.intr.vector.reduce.fmaximum` in a tree."""
    fastmath: enums.FastMath
    vector: Value
    res: Value

def intr_vector_reduce_fmaximumnum(
    vector: Value | float, result: Type | None = None, *, fastmath: _FastMath | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The largest lane; any NaN counts as missing, and -0 is below +0.

    `llvm.intr.vector.reduce.fmaximumnum`
    - vector: a vector whose element is a float
    - returns res: a type that an LLVM value can have
    """

class IntrVectorReduceFmaximumnumOp(Op):
    """`llvm.intr.vector.reduce.fmaximumnum` in a tree."""
    fastmath: enums.FastMath
    vector: Value
    res: Value

def intr_vector_reduce_fmin(
    vector: Value | float, result: Type | None = None, *, fastmath: _FastMath | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The smallest lane; a quiet NaN counts as missing.

    `llvm.intr.vector.reduce.fmin`
    - vector: a vector whose element is a float
    - returns res: a type that an LLVM value can have
    """

class IntrVectorReduceFminOp(Op):
    """`llvm.intr.vector.reduce.fmin` in a tree."""
    fastmath: enums.FastMath
    vector: Value
    res: Value

def intr_vector_reduce_fminimum(
    vector: Value | float, result: Type | None = None, *, fastmath: _FastMath | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The smallest lane, or NaN if any is NaN.

    `llvm.intr.vector.reduce.fminimum`
    - vector: a vector whose element is a float
    - returns res: a type that an LLVM value can have
    """

class IntrVectorReduceFminimumOp(Op):
    """`llvm.intr.vector.reduce.fminimum` in a tree."""
    fastmath: enums.FastMath
    vector: Value
    res: Value

def intr_vector_reduce_fminimumnum(
    vector: Value | float, result: Type | None = None, *, fastmath: _FastMath | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The smallest lane; any NaN counts as missing, and -0 is below +0.

    `llvm.intr.vector.reduce.fminimumnum`
    - vector: a vector whose element is a float
    - returns res: a type that an LLVM value can have
    """

class IntrVectorReduceFminimumnumOp(Op):
    """`llvm.intr.vector.reduce.fminimumnum` in a tree."""
    fastmath: enums.FastMath
    vector: Value
    res: Value

def intr_vector_reduce_fmul(
    start: Value | float, vector: Value | float, *, fastmath: _FastMath | None = None,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Multiply a start value by each lane.

    `llvm.intr.vector.reduce.fmul`
    - start: as res
    - vector: a vector whose element is a float
    - returns res: a float
    """

class IntrVectorReduceFmulOp(Op):
    """`llvm.intr.vector.reduce.fmul` in a tree."""
    fastmath: enums.FastMath
    start: Value
    vector: Value
    res: Value

def intr_vector_reduce_mul(
    vector: Value | int, result: Type | None = None, *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The product of the lanes.

    `llvm.intr.vector.reduce.mul`
    - vector: a vector whose element is a signless integer
    - returns res: a type that an LLVM value can have
    """

class IntrVectorReduceMulOp(Op):
    """`llvm.intr.vector.reduce.mul` in a tree."""
    vector: Value
    res: Value

def intr_vector_reduce_or(
    vector: Value | int, result: Type | None = None, *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The bitwise or of the lanes.

    `llvm.intr.vector.reduce.or`
    - vector: a vector whose element is a signless integer
    - returns res: a type that an LLVM value can have
    """

class IntrVectorReduceOrOp(Op):
    """`llvm.intr.vector.reduce.or` in a tree."""
    vector: Value
    res: Value

def intr_vector_reduce_smax(
    vector: Value | int, result: Type | None = None, *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The signed maximum of the lanes.

    `llvm.intr.vector.reduce.smax`
    - vector: a vector whose element is a signless integer
    - returns res: a type that an LLVM value can have
    """

class IntrVectorReduceSmaxOp(Op):
    """`llvm.intr.vector.reduce.smax` in a tree."""
    vector: Value
    res: Value

def intr_vector_reduce_smin(
    vector: Value | int, result: Type | None = None, *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The signed minimum of the lanes.

    `llvm.intr.vector.reduce.smin`
    - vector: a vector whose element is a signless integer
    - returns res: a type that an LLVM value can have
    """

class IntrVectorReduceSminOp(Op):
    """`llvm.intr.vector.reduce.smin` in a tree."""
    vector: Value
    res: Value

def intr_vector_reduce_umax(
    vector: Value | int, result: Type | None = None, *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The unsigned maximum of the lanes.

    `llvm.intr.vector.reduce.umax`
    - vector: a vector whose element is a signless integer
    - returns res: a type that an LLVM value can have
    """

class IntrVectorReduceUmaxOp(Op):
    """`llvm.intr.vector.reduce.umax` in a tree."""
    vector: Value
    res: Value

def intr_vector_reduce_umin(
    vector: Value | int, result: Type | None = None, *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The unsigned minimum of the lanes.

    `llvm.intr.vector.reduce.umin`
    - vector: a vector whose element is a signless integer
    - returns res: a type that an LLVM value can have
    """

class IntrVectorReduceUminOp(Op):
    """`llvm.intr.vector.reduce.umin` in a tree."""
    vector: Value
    res: Value

def intr_vector_reduce_xor(
    vector: Value | int, result: Type | None = None, *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The bitwise exclusive or of the lanes.

    `llvm.intr.vector.reduce.xor`
    - vector: a vector whose element is a signless integer
    - returns res: a type that an LLVM value can have
    """

class IntrVectorReduceXorOp(Op):
    """`llvm.intr.vector.reduce.xor` in a tree."""
    vector: Value
    res: Value

def intr_vector_repeat(
    vector: Value | float, result: Type | None = None, *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Fill a scalable vector with copies of a fixed one.

    `llvm.intr.vector.repeat`
    - vector: a vector
    - returns res: a vector
    """

class IntrVectorRepeatOp(Op):
    """`llvm.intr.vector.repeat` in a tree."""
    vector: Value
    res: Value

def intr_vp_add(
    lhs: Value | int, rhs: Value | int, mask: Value | int, length: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """llvm.add on the active lanes.

    `llvm.intr.vp.add`
    - lhs: as res
    - rhs: as res
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a vector whose element is a signless integer
    """

class IntrVpAddOp(Op):
    """`llvm.intr.vp.add` in a tree."""
    lhs: Value
    rhs: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_and(
    lhs: Value | int, rhs: Value | int, mask: Value | int, length: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """llvm.and on the active lanes.

    `llvm.intr.vp.and`
    - lhs: as res
    - rhs: as res
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a vector whose element is a signless integer
    """

class IntrVpAndOp(Op):
    """`llvm.intr.vp.and` in a tree."""
    lhs: Value
    rhs: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_ashr(
    lhs: Value | int, rhs: Value | int, mask: Value | int, length: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """llvm.ashr on the active lanes.

    `llvm.intr.vp.ashr`
    - lhs: as res
    - rhs: as res
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a vector whose element is a signless integer
    """

class IntrVpAshrOp(Op):
    """`llvm.intr.vp.ashr` in a tree."""
    lhs: Value
    rhs: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_fadd(
    lhs: Value | float, rhs: Value | float, mask: Value | int, length: Value | int, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """llvm.fadd on the active lanes.

    `llvm.intr.vp.fadd`
    - lhs: as res
    - rhs: as res
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a vector whose element is a float
    """

class IntrVpFaddOp(Op):
    """`llvm.intr.vp.fadd` in a tree."""
    lhs: Value
    rhs: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_fdiv(
    lhs: Value | float, rhs: Value | float, mask: Value | int, length: Value | int, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """llvm.fdiv on the active lanes.

    `llvm.intr.vp.fdiv`
    - lhs: as res
    - rhs: as res
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a vector whose element is a float
    """

class IntrVpFdivOp(Op):
    """`llvm.intr.vp.fdiv` in a tree."""
    lhs: Value
    rhs: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_fma(
    a: Value | float, b: Value | float, c: Value | float, mask: Value | int, length: Value | int, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """llvm.intr.fma on the active lanes.

    `llvm.intr.vp.fma`
    - a: as res
    - b: as res
    - c: as res
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a vector whose element is a float
    """

class IntrVpFmaOp(Op):
    """`llvm.intr.vp.fma` in a tree."""
    a: Value
    b: Value
    c: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_fmul(
    lhs: Value | float, rhs: Value | float, mask: Value | int, length: Value | int, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """llvm.fmul on the active lanes.

    `llvm.intr.vp.fmul`
    - lhs: as res
    - rhs: as res
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a vector whose element is a float
    """

class IntrVpFmulOp(Op):
    """`llvm.intr.vp.fmul` in a tree."""
    lhs: Value
    rhs: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_fmuladd(
    a: Value | float, b: Value | float, c: Value | float, mask: Value | int, length: Value | int, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """llvm.intr.fmuladd on the active lanes.

    `llvm.intr.vp.fmuladd`
    - a: as res
    - b: as res
    - c: as res
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a vector whose element is a float
    """

class IntrVpFmuladdOp(Op):
    """`llvm.intr.vp.fmuladd` in a tree."""
    a: Value
    b: Value
    c: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_fneg(
    value: Value | float, mask: Value | int, length: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """llvm.fneg on the active lanes.

    `llvm.intr.vp.fneg`
    - value: as res
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a vector whose element is a float
    """

class IntrVpFnegOp(Op):
    """`llvm.intr.vp.fneg` in a tree."""
    value: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_fpext(
    value: Value | float, mask: Value | int, length: Value | int, result: Type, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """llvm.fpext on the active lanes.

    `llvm.intr.vp.fpext`
    - value: a vector whose element is a float
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a vector whose element is a float
    """

class IntrVpFpextOp(Op):
    """`llvm.intr.vp.fpext` in a tree."""
    value: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_fptosi(
    value: Value | float, mask: Value | int, length: Value | int, result: Type, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """llvm.fptosi on the active lanes.

    `llvm.intr.vp.fptosi`
    - value: a vector whose element is a float
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a vector whose element is a signless integer
    """

class IntrVpFptosiOp(Op):
    """`llvm.intr.vp.fptosi` in a tree."""
    value: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_fptoui(
    value: Value | float, mask: Value | int, length: Value | int, result: Type, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """llvm.fptoui on the active lanes.

    `llvm.intr.vp.fptoui`
    - value: a vector whose element is a float
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a vector whose element is a signless integer
    """

class IntrVpFptouiOp(Op):
    """`llvm.intr.vp.fptoui` in a tree."""
    value: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_fptrunc(
    value: Value | float, mask: Value | int, length: Value | int, result: Type, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """llvm.fptrunc on the active lanes.

    `llvm.intr.vp.fptrunc`
    - value: a vector whose element is a float
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a vector whose element is a float
    """

class IntrVpFptruncOp(Op):
    """`llvm.intr.vp.fptrunc` in a tree."""
    value: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_frem(
    lhs: Value | float, rhs: Value | float, mask: Value | int, length: Value | int, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """llvm.frem on the active lanes.

    `llvm.intr.vp.frem`
    - lhs: as res
    - rhs: as res
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a vector whose element is a float
    """

class IntrVpFremOp(Op):
    """`llvm.intr.vp.frem` in a tree."""
    lhs: Value
    rhs: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_fsub(
    lhs: Value | float, rhs: Value | float, mask: Value | int, length: Value | int, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """llvm.fsub on the active lanes.

    `llvm.intr.vp.fsub`
    - lhs: as res
    - rhs: as res
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a vector whose element is a float
    """

class IntrVpFsubOp(Op):
    """`llvm.intr.vp.fsub` in a tree."""
    lhs: Value
    rhs: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_inttoptr(
    value: Value | int, mask: Value | int, length: Value | int, result: Type, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """llvm.inttoptr on the active lanes.

    `llvm.intr.vp.inttoptr`
    - value: a vector whose element is a signless integer
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a vector whose element is a pointer
    """

class IntrVpInttoptrOp(Op):
    """`llvm.intr.vp.inttoptr` in a tree."""
    value: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_load(
    address: Value, mask: Value | int, length: Value | int, result: Type, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Load the active lanes.

    `llvm.intr.vp.load`
    - address: a pointer
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a vector
    """

class IntrVpLoadOp(Op):
    """`llvm.intr.vp.load` in a tree."""
    address: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_lshr(
    lhs: Value | int, rhs: Value | int, mask: Value | int, length: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """llvm.lshr on the active lanes.

    `llvm.intr.vp.lshr`
    - lhs: as res
    - rhs: as res
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a vector whose element is a signless integer
    """

class IntrVpLshrOp(Op):
    """`llvm.intr.vp.lshr` in a tree."""
    lhs: Value
    rhs: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_merge(
    condition: Value | int, if_true: Value | float, if_false: Value | float, length: Value | int, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Choose lane by lane; lanes past the length come from `if_false`.

    `llvm.intr.vp.merge`
    - condition: a vector whose element is i1
    - if_true: as res
    - if_false: as res
    - length: i32
    - returns res: a vector
    """

class IntrVpMergeOp(Op):
    """`llvm.intr.vp.merge` in a tree."""
    condition: Value
    if_true: Value
    if_false: Value
    length: Value
    res: Value

def intr_vp_mul(
    lhs: Value | int, rhs: Value | int, mask: Value | int, length: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """llvm.mul on the active lanes.

    `llvm.intr.vp.mul`
    - lhs: as res
    - rhs: as res
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a vector whose element is a signless integer
    """

class IntrVpMulOp(Op):
    """`llvm.intr.vp.mul` in a tree."""
    lhs: Value
    rhs: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_or(
    lhs: Value | int, rhs: Value | int, mask: Value | int, length: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """llvm.or on the active lanes.

    `llvm.intr.vp.or`
    - lhs: as res
    - rhs: as res
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a vector whose element is a signless integer
    """

class IntrVpOrOp(Op):
    """`llvm.intr.vp.or` in a tree."""
    lhs: Value
    rhs: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_ptrtoint(
    value: Value, mask: Value | int, length: Value | int, result: Type, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """llvm.ptrtoint on the active lanes.

    `llvm.intr.vp.ptrtoint`
    - value: a vector whose element is a pointer
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a vector whose element is a signless integer
    """

class IntrVpPtrtointOp(Op):
    """`llvm.intr.vp.ptrtoint` in a tree."""
    value: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_reduce_add(
    start: Value | int, vector: Value | int, mask: Value | int, length: Value | int, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The sum of a start value and the active lanes.

    `llvm.intr.vp.reduce.add`
    - start: as res
    - vector: a vector whose element is a signless integer
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a signless integer
    """

class IntrVpReduceAddOp(Op):
    """`llvm.intr.vp.reduce.add` in a tree."""
    start: Value
    vector: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_reduce_and(
    start: Value | int, vector: Value | int, mask: Value | int, length: Value | int, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The bitwise and of a start value and the active lanes.

    `llvm.intr.vp.reduce.and`
    - start: as res
    - vector: a vector whose element is a signless integer
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a signless integer
    """

class IntrVpReduceAndOp(Op):
    """`llvm.intr.vp.reduce.and` in a tree."""
    start: Value
    vector: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_reduce_fadd(
    start: Value | float, vector: Value | float, mask: Value | int, length: Value | int, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The sum of a start value and the active lanes.

    `llvm.intr.vp.reduce.fadd`
    - start: as res
    - vector: a vector whose element is a float
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a float
    """

class IntrVpReduceFaddOp(Op):
    """`llvm.intr.vp.reduce.fadd` in a tree."""
    start: Value
    vector: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_reduce_fmax(
    start: Value | float, vector: Value | float, mask: Value | int, length: Value | int, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The maximum of a start value and the active lanes.

    `llvm.intr.vp.reduce.fmax`
    - start: as res
    - vector: a vector whose element is a float
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a float
    """

class IntrVpReduceFmaxOp(Op):
    """`llvm.intr.vp.reduce.fmax` in a tree."""
    start: Value
    vector: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_reduce_fmaximum(
    start: Value | float, vector: Value | float, mask: Value | int, length: Value | int, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The maximum, or else any NaN, of a start value and the active lanes.

    `llvm.intr.vp.reduce.fmaximum`
    - start: as res
    - vector: a vector whose element is a float
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a float
    """

class IntrVpReduceFmaximumOp(Op):
    """`llvm.intr.vp.reduce.fmaximum` in a tree."""
    start: Value
    vector: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_reduce_fmin(
    start: Value | float, vector: Value | float, mask: Value | int, length: Value | int, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The minimum of a start value and the active lanes.

    `llvm.intr.vp.reduce.fmin`
    - start: as res
    - vector: a vector whose element is a float
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a float
    """

class IntrVpReduceFminOp(Op):
    """`llvm.intr.vp.reduce.fmin` in a tree."""
    start: Value
    vector: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_reduce_fminimum(
    start: Value | float, vector: Value | float, mask: Value | int, length: Value | int, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The minimum, or else any NaN, of a start value and the active lanes.

    `llvm.intr.vp.reduce.fminimum`
    - start: as res
    - vector: a vector whose element is a float
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a float
    """

class IntrVpReduceFminimumOp(Op):
    """`llvm.intr.vp.reduce.fminimum` in a tree."""
    start: Value
    vector: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_reduce_fmul(
    start: Value | float, vector: Value | float, mask: Value | int, length: Value | int, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The product of a start value and the active lanes.

    `llvm.intr.vp.reduce.fmul`
    - start: as res
    - vector: a vector whose element is a float
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a float
    """

class IntrVpReduceFmulOp(Op):
    """`llvm.intr.vp.reduce.fmul` in a tree."""
    start: Value
    vector: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_reduce_mul(
    start: Value | int, vector: Value | int, mask: Value | int, length: Value | int, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The product of a start value and the active lanes.

    `llvm.intr.vp.reduce.mul`
    - start: as res
    - vector: a vector whose element is a signless integer
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a signless integer
    """

class IntrVpReduceMulOp(Op):
    """`llvm.intr.vp.reduce.mul` in a tree."""
    start: Value
    vector: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_reduce_or(
    start: Value | int, vector: Value | int, mask: Value | int, length: Value | int, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The bitwise or of a start value and the active lanes.

    `llvm.intr.vp.reduce.or`
    - start: as res
    - vector: a vector whose element is a signless integer
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a signless integer
    """

class IntrVpReduceOrOp(Op):
    """`llvm.intr.vp.reduce.or` in a tree."""
    start: Value
    vector: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_reduce_smax(
    start: Value | int, vector: Value | int, mask: Value | int, length: Value | int, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The signed maximum of a start value and the active lanes.

    `llvm.intr.vp.reduce.smax`
    - start: as res
    - vector: a vector whose element is a signless integer
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a signless integer
    """

class IntrVpReduceSmaxOp(Op):
    """`llvm.intr.vp.reduce.smax` in a tree."""
    start: Value
    vector: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_reduce_smin(
    start: Value | int, vector: Value | int, mask: Value | int, length: Value | int, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The signed minimum of a start value and the active lanes.

    `llvm.intr.vp.reduce.smin`
    - start: as res
    - vector: a vector whose element is a signless integer
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a signless integer
    """

class IntrVpReduceSminOp(Op):
    """`llvm.intr.vp.reduce.smin` in a tree."""
    start: Value
    vector: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_reduce_umax(
    start: Value | int, vector: Value | int, mask: Value | int, length: Value | int, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The unsigned maximum of a start value and the active lanes.

    `llvm.intr.vp.reduce.umax`
    - start: as res
    - vector: a vector whose element is a signless integer
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a signless integer
    """

class IntrVpReduceUmaxOp(Op):
    """`llvm.intr.vp.reduce.umax` in a tree."""
    start: Value
    vector: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_reduce_umin(
    start: Value | int, vector: Value | int, mask: Value | int, length: Value | int, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The unsigned minimum of a start value and the active lanes.

    `llvm.intr.vp.reduce.umin`
    - start: as res
    - vector: a vector whose element is a signless integer
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a signless integer
    """

class IntrVpReduceUminOp(Op):
    """`llvm.intr.vp.reduce.umin` in a tree."""
    start: Value
    vector: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_reduce_xor(
    start: Value | int, vector: Value | int, mask: Value | int, length: Value | int, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The bitwise exclusive or of a start value and the active lanes.

    `llvm.intr.vp.reduce.xor`
    - start: as res
    - vector: a vector whose element is a signless integer
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a signless integer
    """

class IntrVpReduceXorOp(Op):
    """`llvm.intr.vp.reduce.xor` in a tree."""
    start: Value
    vector: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_sdiv(
    lhs: Value | int, rhs: Value | int, mask: Value | int, length: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """llvm.sdiv on the active lanes.

    `llvm.intr.vp.sdiv`
    - lhs: as res
    - rhs: as res
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a vector whose element is a signless integer
    """

class IntrVpSdivOp(Op):
    """`llvm.intr.vp.sdiv` in a tree."""
    lhs: Value
    rhs: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_select(
    condition: Value | int, if_true: Value | float, if_false: Value | float, length: Value | int, *,
    result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Choose lane by lane; lanes past the length are poison.

    `llvm.intr.vp.select`
    - condition: a vector whose element is i1
    - if_true: as res
    - if_false: as res
    - length: i32
    - returns res: a vector
    """

class IntrVpSelectOp(Op):
    """`llvm.intr.vp.select` in a tree."""
    condition: Value
    if_true: Value
    if_false: Value
    length: Value
    res: Value

def intr_vp_sext(
    value: Value | int, mask: Value | int, length: Value | int, result: Type, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """llvm.sext on the active lanes.

    `llvm.intr.vp.sext`
    - value: a vector whose element is a signless integer
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a vector whose element is a signless integer
    """

class IntrVpSextOp(Op):
    """`llvm.intr.vp.sext` in a tree."""
    value: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_shl(
    lhs: Value | int, rhs: Value | int, mask: Value | int, length: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """llvm.shl on the active lanes.

    `llvm.intr.vp.shl`
    - lhs: as res
    - rhs: as res
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a vector whose element is a signless integer
    """

class IntrVpShlOp(Op):
    """`llvm.intr.vp.shl` in a tree."""
    lhs: Value
    rhs: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_sitofp(
    value: Value | int, mask: Value | int, length: Value | int, result: Type, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """llvm.sitofp on the active lanes.

    `llvm.intr.vp.sitofp`
    - value: a vector whose element is a signless integer
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a vector whose element is a float
    """

class IntrVpSitofpOp(Op):
    """`llvm.intr.vp.sitofp` in a tree."""
    value: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_smax(
    lhs: Value | int, rhs: Value | int, mask: Value | int, length: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """llvm.intr.smax on the active lanes.

    `llvm.intr.vp.smax`
    - lhs: as res
    - rhs: as res
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a vector whose element is a signless integer
    """

class IntrVpSmaxOp(Op):
    """`llvm.intr.vp.smax` in a tree."""
    lhs: Value
    rhs: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_smin(
    lhs: Value | int, rhs: Value | int, mask: Value | int, length: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """llvm.intr.smin on the active lanes.

    `llvm.intr.vp.smin`
    - lhs: as res
    - rhs: as res
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a vector whose element is a signless integer
    """

class IntrVpSminOp(Op):
    """`llvm.intr.vp.smin` in a tree."""
    lhs: Value
    rhs: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_srem(
    lhs: Value | int, rhs: Value | int, mask: Value | int, length: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """llvm.srem on the active lanes.

    `llvm.intr.vp.srem`
    - lhs: as res
    - rhs: as res
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a vector whose element is a signless integer
    """

class IntrVpSremOp(Op):
    """`llvm.intr.vp.srem` in a tree."""
    lhs: Value
    rhs: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_store(
    value: Value | float, address: Value, mask: Value | int, length: Value | int, *,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Store the active lanes.

    `llvm.intr.vp.store`
    - value: a vector
    - address: a pointer
    - mask: a vector whose element is i1
    - length: i32
    """

class IntrVpStoreOp(Op):
    """`llvm.intr.vp.store` in a tree."""
    value: Value
    address: Value
    mask: Value
    length: Value

def intr_vp_sub(
    lhs: Value | int, rhs: Value | int, mask: Value | int, length: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """llvm.sub on the active lanes.

    `llvm.intr.vp.sub`
    - lhs: as res
    - rhs: as res
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a vector whose element is a signless integer
    """

class IntrVpSubOp(Op):
    """`llvm.intr.vp.sub` in a tree."""
    lhs: Value
    rhs: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_trunc(
    value: Value | int, mask: Value | int, length: Value | int, result: Type, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """llvm.trunc on the active lanes.

    `llvm.intr.vp.trunc`
    - value: a vector whose element is a signless integer
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a vector whose element is a signless integer
    """

class IntrVpTruncOp(Op):
    """`llvm.intr.vp.trunc` in a tree."""
    value: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_udiv(
    lhs: Value | int, rhs: Value | int, mask: Value | int, length: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """llvm.udiv on the active lanes.

    `llvm.intr.vp.udiv`
    - lhs: as res
    - rhs: as res
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a vector whose element is a signless integer
    """

class IntrVpUdivOp(Op):
    """`llvm.intr.vp.udiv` in a tree."""
    lhs: Value
    rhs: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_uitofp(
    value: Value | int, mask: Value | int, length: Value | int, result: Type, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """llvm.uitofp on the active lanes.

    `llvm.intr.vp.uitofp`
    - value: a vector whose element is a signless integer
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a vector whose element is a float
    """

class IntrVpUitofpOp(Op):
    """`llvm.intr.vp.uitofp` in a tree."""
    value: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_umax(
    lhs: Value | int, rhs: Value | int, mask: Value | int, length: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """llvm.intr.umax on the active lanes.

    `llvm.intr.vp.umax`
    - lhs: as res
    - rhs: as res
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a vector whose element is a signless integer
    """

class IntrVpUmaxOp(Op):
    """`llvm.intr.vp.umax` in a tree."""
    lhs: Value
    rhs: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_umin(
    lhs: Value | int, rhs: Value | int, mask: Value | int, length: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """llvm.intr.umin on the active lanes.

    `llvm.intr.vp.umin`
    - lhs: as res
    - rhs: as res
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a vector whose element is a signless integer
    """

class IntrVpUminOp(Op):
    """`llvm.intr.vp.umin` in a tree."""
    lhs: Value
    rhs: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_urem(
    lhs: Value | int, rhs: Value | int, mask: Value | int, length: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """llvm.urem on the active lanes.

    `llvm.intr.vp.urem`
    - lhs: as res
    - rhs: as res
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a vector whose element is a signless integer
    """

class IntrVpUremOp(Op):
    """`llvm.intr.vp.urem` in a tree."""
    lhs: Value
    rhs: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_xor(
    lhs: Value | int, rhs: Value | int, mask: Value | int, length: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """llvm.xor on the active lanes.

    `llvm.intr.vp.xor`
    - lhs: as res
    - rhs: as res
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a vector whose element is a signless integer
    """

class IntrVpXorOp(Op):
    """`llvm.intr.vp.xor` in a tree."""
    lhs: Value
    rhs: Value
    mask: Value
    length: Value
    res: Value

def intr_vp_zext(
    value: Value | int, mask: Value | int, length: Value | int, result: Type, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """llvm.zext on the active lanes.

    `llvm.intr.vp.zext`
    - value: a vector whose element is a signless integer
    - mask: a vector whose element is i1
    - length: i32
    - returns res: a vector whose element is a signless integer
    """

class IntrVpZextOp(Op):
    """`llvm.intr.vp.zext` in a tree."""
    value: Value
    mask: Value
    length: Value
    res: Value

def intr_vscale(result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """The factor by which scalable vectors are longer.

    `llvm.intr.vscale`
    - returns res: a signless integer
    """

class IntrVscaleOp(Op):
    """`llvm.intr.vscale` in a tree."""
    res: Value

def inttoptr(
    value: Value | int, result: Type, *, dereferenceable: Any | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The pointer with these bits.

    `llvm.inttoptr`
    - value: a signless integer or a vector of them
    - returns res: a pointer or a vector of them
    """

class InttoptrOp(Op):
    """`llvm.inttoptr` in a tree."""
    value: Value
    res: Value
    dereferenceable: Any | None

@overload
def invoke(
    callee: str | Value, callee_operands: Sequence[Value | float], if_returned: Block, if_thrown: Block, *,
    passed_if_returned: Sequence[Value | float] | None = None,
    passed_if_thrown: Sequence[Value | float] | None = None, weights: Sequence[int] | None = None,
    argument_attributes: _Dictionaries | None = None, result_attributes: _Dictionaries | None = None,
    variadic_type: FunctionType | None = None, calling_convention: _CallingConvention | None = None,
    other_attributes: dict[str, Any] | None = None, bundles: Mapping[str, Sequence[Value]] | None = None,
    result: Type, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Call a function, and go on at one block if it returns and at another if it throws.

    `llvm.invoke`
    - callee_operands: a type that an LLVM value can have
    - passed_if_returned: a type that an LLVM value can have
    - passed_if_thrown: a type that an LLVM value can have
    - bundle_operands: a type that an LLVM value can have
    - returns res: a type that an LLVM value can have, if `result` gives its type
    """
@overload
def invoke(
    callee: str | Value, callee_operands: Sequence[Value | float], if_returned: Block, if_thrown: Block, *,
    passed_if_returned: Sequence[Value | float] | None = None,
    passed_if_thrown: Sequence[Value | float] | None = None, weights: Sequence[int] | None = None,
    argument_attributes: _Dictionaries | None = None, result_attributes: _Dictionaries | None = None,
    variadic_type: FunctionType | None = None, calling_convention: _CallingConvention | None = None,
    other_attributes: dict[str, Any] | None = None, bundles: Mapping[str, Sequence[Value]] | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value | Any:
    """Call a function, and go on at one block if it returns and at another if it throws.

    `llvm.invoke`
    - callee_operands: a type that an LLVM value can have
    - passed_if_returned: a type that an LLVM value can have
    - passed_if_thrown: a type that an LLVM value can have
    - bundle_operands: a type that an LLVM value can have
    - returns res: a type that an LLVM value can have, if `result` gives its type
    """

class InvokeOp(Op):
    """`llvm.invoke` in a tree."""
    weights: tuple[int, ...] | None
    bundle_operands: tuple[Value, ...]
    bundle_sizes: tuple[int, ...]
    bundle_tags: tuple[str, ...] | None
    argument_attributes: tuple[dict[str, Any], ...] | None
    result_attributes: tuple[dict[str, Any], ...] | None
    callee: str | None
    callee_operands: tuple[Value, ...]
    variadic_type: FunctionType | None
    calling_convention: enums.CallingConvention
    other_attributes: dict[str, Any] | None
    res: Value | None
    passed_if_returned: tuple[Value, ...]
    passed_if_thrown: tuple[Value, ...]
    if_returned: Block
    if_thrown: Block

def landingpad(
    clauses: Sequence[Value | float], result: Type, *, cleanup: bool | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Receive the exception that an invoked function threw.

    `llvm.landingpad`
    - clauses: a type that an LLVM value can have
    - returns res: a type that an LLVM value can have
    """

class LandingpadOp(Op):
    """`llvm.landingpad` in a tree."""
    cleanup: bool
    clauses: tuple[Value, ...]
    res: Value

def linker_options(options: Sequence[str], *, attributes: Mapping[str, Any] | None = None) -> None:
    """One option for the linker, with its arguments.

    `llvm.linker_options`
    """

class LinkerOptionsOp(Op):
    """`llvm.linker_options` in a tree."""
    options: tuple[str, ...]

def load(
    address: Value, result: Type, *, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None,
    access_groups: Sequence[Any] | None = None, syncscope: str | None = None, alignment: int | None = None,
    volatile: bool | None = None, ordering: _AtomicOrdering | None = None, nontemporal: bool | None = None,
    invariant_group: bool | None = None, invariant: bool | None = None, noundef: bool | None = None,
    dereferenceable: Any | None = None, bounds: Any | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Read a value from memory.

    `llvm.load`
    - address: a pointer
    - returns res: a type that has a size and can be kept in memory
    """

class LoadOp(Op):
    """`llvm.load` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    access_groups: tuple[Any, ...] | None
    syncscope: str | None
    alignment: int | None
    volatile: bool
    ordering: enums.AtomicOrdering
    nontemporal: bool
    invariant_group: bool
    address: Value
    invariant: bool
    noundef: bool
    dereferenceable: Any | None
    bounds: Any | None
    res: Value

def lshr(
    lhs: Value | int, rhs: Value | int, *, exact: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Shift right, filling with zeros.

    `llvm.lshr`
    - lhs: as res
    - rhs: as res
    - returns res: a signless integer or a vector of them
    """

class LshrOp(Op):
    """`llvm.lshr` in a tree."""
    lhs: Value
    rhs: Value
    res: Value
    exact: bool

def mlir_addressof(
    target: str, result: Type | None = None, *, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """The address of a global, a function, an alias or an ifunc.

    `llvm.mlir.addressof`
    - returns res: a pointer
    """

class MlirAddressofOp(Op):
    """`llvm.mlir.addressof` in a tree."""
    target: str
    res: Value

def mlir_alias(
    label: str, type: Type, *, linkage: _Linkage | None = None, visibility: _Visibility | None = None,
    unnamed_addr: _UnnamedAddr | None = None, dso_local: bool | None = None, thread_local: bool | None = None,
    thread_local_mode: _ThreadLocalMode | None = None, initializer: Region | None = None,
    target: str | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Another name for the address that its region returns or, from Python, for the symbol `target`.

    `llvm.mlir.alias`
    """

class MlirAliasOp(Op):
    """`llvm.mlir.alias` in a tree."""
    label: str
    linkage: enums.Linkage
    visibility: enums.Visibility
    unnamed_addr: enums.UnnamedAddr
    dso_local: bool
    thread_local: bool
    thread_local_mode: enums.ThreadLocalMode | None
    type: Type
    initializer: Region

def mlir_constant(value: Any, result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """A constant given by an attribute.

    `llvm.mlir.constant`
    - value: an attribute
    - returns res: a type that an LLVM value can have
    """

class MlirConstantOp(Op):
    """`llvm.mlir.constant` in a tree."""
    value: Any
    res: Value

def mlir_global(
    label: str, type: Type | None = None, value: Any | None = None, *, linkage: _Linkage | None = None,
    visibility: _Visibility | None = None, unnamed_addr: _UnnamedAddr | None = None,
    dso_local: bool | None = None, thread_local: bool | None = None,
    thread_local_mode: _ThreadLocalMode | None = None, is_constant: bool | None = None,
    externally_initialized: bool | None = None, alignment: int | None = None,
    address_space: int | None = None, section: str | None = None, comdat: Any | None = None,
    debug_expressions: Sequence[Any] | None = None, target_attributes: Sequence[Any] | None = None,
    associated: str | None = None, address_bounds: Sequence[int] | None = None,
    initializer: Region | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """A variable of the module. Its first value is an attribute, or what its region returns.

    `llvm.mlir.global`
    """

class MlirGlobalOp(Op):
    """`llvm.mlir.global` in a tree."""
    label: str
    linkage: enums.Linkage
    visibility: enums.Visibility
    unnamed_addr: enums.UnnamedAddr
    dso_local: bool
    thread_local: bool
    thread_local_mode: enums.ThreadLocalMode | None
    type: Type
    is_constant: bool
    externally_initialized: bool
    value: Any | None
    alignment: int | None
    address_space: int
    section: str | None
    comdat: Any | None
    debug_expressions: tuple[Any, ...] | None
    target_attributes: tuple[Any, ...] | None
    associated: str | None
    address_bounds: tuple[int, ...] | None
    initializer: Region

def mlir_global_ctors(
    functions: Sequence[str], priorities: Sequence[int] | None = None, data: Sequence[Any] | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Functions to call when the module is loaded, lowest priority first.

    `llvm.mlir.global_ctors`
    """

class MlirGlobalCtorsOp(Op):
    """`llvm.mlir.global_ctors` in a tree."""
    functions: tuple[str, ...]
    priorities: tuple[int, ...]
    data: tuple[Any, ...]

def mlir_global_dtors(
    functions: Sequence[str], priorities: Sequence[int] | None = None, data: Sequence[Any] | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """Functions to call when the module is unloaded, highest priority first.

    `llvm.mlir.global_dtors`
    """

class MlirGlobalDtorsOp(Op):
    """`llvm.mlir.global_dtors` in a tree."""
    functions: tuple[str, ...]
    priorities: tuple[int, ...]
    data: tuple[Any, ...]

def mlir_ifunc(
    label: str, type: Type, resolver: str, *, linkage: _Linkage | None = None,
    visibility: _Visibility | None = None, unnamed_addr: _UnnamedAddr | None = None,
    dso_local: bool | None = None, resolver_type: Type | None = None, address_space: int | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> None:
    """A function whose address the loader gets by calling a resolver.

    `llvm.mlir.ifunc`
    """

class MlirIfuncOp(Op):
    """`llvm.mlir.ifunc` in a tree."""
    label: str
    linkage: enums.Linkage
    visibility: enums.Visibility
    unnamed_addr: enums.UnnamedAddr
    dso_local: bool
    type: Type
    resolver: str
    resolver_type: Type
    address_space: int

def mlir_metadata_as_value(
    metadata: Any, *, result: Type | None = None, attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Metadata as the argument of an intrinsic.

    `llvm.mlir.metadata_as_value`
    - metadata: #llvm.md_string, #llvm.md_const, #llvm.md_global_value or #llvm.md_node
    - returns res: !llvm.metadata
    """

class MlirMetadataAsValueOp(Op):
    """`llvm.mlir.metadata_as_value` in a tree."""
    metadata: Any
    res: Value

def mlir_none(*, result: Type | None = None, attributes: Mapping[str, Any] | None = None) -> Value:
    """The empty token.

    `llvm.mlir.none`
    - returns res: !llvm.token
    """

class MlirNoneOp(Op):
    """`llvm.mlir.none` in a tree."""
    res: Value

def mlir_poison(result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """A value that makes all that is computed from it undefined.

    `llvm.mlir.poison`
    - returns res: a type that an LLVM value can have
    """

class MlirPoisonOp(Op):
    """`llvm.mlir.poison` in a tree."""
    res: Value

def mlir_undef(result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """A value whose bits are unspecified.

    `llvm.mlir.undef`
    - returns res: a type that an LLVM value can have
    """

class MlirUndefOp(Op):
    """`llvm.mlir.undef` in a tree."""
    res: Value

def mlir_zero(result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """The value whose bits are all zero.

    `llvm.mlir.zero`
    - returns res: a type that an LLVM value can have
    """

class MlirZeroOp(Op):
    """`llvm.mlir.zero` in a tree."""
    res: Value

def module_flags(flags: Sequence[Any], *, attributes: Mapping[str, Any] | None = None) -> None:
    """Named values, each with a rule for merging it when modules are linked.

    `llvm.module_flags`
    """

class ModuleFlagsOp(Op):
    """`llvm.module_flags` in a tree."""
    flags: tuple[Any, ...]

def mul(
    lhs: Value | int, rhs: Value | int, *, overflow: _Overflow | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Multiply integers.

    `llvm.mul`
    - lhs: as res
    - rhs: as res
    - returns res: a signless integer or a vector of them
    """

class MulOp(Op):
    """`llvm.mul` in a tree."""
    overflow: enums.Overflow
    lhs: Value
    rhs: Value
    res: Value

def named_metadata(label: str, nodes: Sequence[Any], *, attributes: Mapping[str, Any] | None = None) -> None:
    """A list of nodes that the module holds under a name.

    `llvm.named_metadata`
    """

class NamedMetadataOp(Op):
    """`llvm.named_metadata` in a tree."""
    label: str
    nodes: tuple[Any, ...]

def or_(
    lhs: Value | int, rhs: Value | int, *, disjoint: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Bitwise or.

    `llvm.or`
    - lhs: as res
    - rhs: as res
    - returns res: a signless integer or a vector of them
    """

class OrOp(Op):
    """`llvm.or` in a tree."""
    lhs: Value
    rhs: Value
    res: Value
    disjoint: bool

def ptrtoaddr(value: Value, result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """The address of a pointer, without its provenance.

    `llvm.ptrtoaddr`
    - value: a pointer or a vector of them
    - returns res: a signless integer or a vector of them
    """

class PtrtoaddrOp(Op):
    """`llvm.ptrtoaddr` in a tree."""
    value: Value
    res: Value

def ptrtoint(value: Value, result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """The bits of a pointer.

    `llvm.ptrtoint`
    - value: a pointer or a vector of them
    - returns res: a signless integer or a vector of them
    """

class PtrtointOp(Op):
    """`llvm.ptrtoint` in a tree."""
    value: Value
    res: Value

def resume(exception: Value | float, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Let an exception go on unwinding.

    `llvm.resume`
    - exception: a type that an LLVM value can have
    """

class ResumeOp(Op):
    """`llvm.resume` in a tree."""
    exception: Value

def return_(value: Value | float | None = None, *, attributes: Mapping[str, Any] | None = None) -> None:
    """Leave the function, or give a global its value.

    `llvm.return`
    - value: a type that an LLVM value can have
    """

class ReturnOp(Op):
    """`llvm.return` in a tree."""
    value: Value | None

def sdiv(
    lhs: Value | int, rhs: Value | int, *, exact: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Divide signed integers, rounding towards zero.

    `llvm.sdiv`
    - lhs: as res
    - rhs: as res
    - returns res: a signless integer or a vector of them
    """

class SdivOp(Op):
    """`llvm.sdiv` in a tree."""
    lhs: Value
    rhs: Value
    res: Value
    exact: bool

def select(
    condition: Value | int, if_true: Value | float, if_false: Value | float, *,
    fastmath: _FastMath | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """One of two values, chosen by a condition or lane by lane.

    `llvm.select`
    - condition: i1 or a vector of them
    - if_true: as res
    - if_false: as res
    - returns res: a type that an LLVM value can have
    """

class SelectOp(Op):
    """`llvm.select` in a tree."""
    fastmath: enums.FastMath
    condition: Value
    if_true: Value
    if_false: Value
    res: Value

def sext(value: Value | int, result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """Widen a signed integer.

    `llvm.sext`
    - value: a signless integer or a vector of them
    - returns res: a signless integer or a vector of them
    """

class SextOp(Op):
    """`llvm.sext` in a tree."""
    value: Value
    res: Value

def shl(
    lhs: Value | int, rhs: Value | int, *, overflow: _Overflow | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Shift left.

    `llvm.shl`
    - lhs: as res
    - rhs: as res
    - returns res: a signless integer or a vector of them
    """

class ShlOp(Op):
    """`llvm.shl` in a tree."""
    overflow: enums.Overflow
    lhs: Value
    rhs: Value
    res: Value

def shufflevector(
    first: Value | float, second: Value | float, mask: Sequence[int], result: Type | None = None, *,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """A vector of lanes picked from two others; -1 picks poison.

    `llvm.shufflevector`
    - first: a vector
    - second: as first
    - returns res: a vector
    """

class ShufflevectorOp(Op):
    """`llvm.shufflevector` in a tree."""
    first: Value
    second: Value
    mask: tuple[int, ...]
    res: Value

def sitofp(value: Value | int, result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """Convert a signed integer to a float.

    `llvm.sitofp`
    - value: a signless integer or a vector of them
    - returns res: a float or a vector of them
    """

class SitofpOp(Op):
    """`llvm.sitofp` in a tree."""
    value: Value
    res: Value

def srem(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Remainder of signed division.

    `llvm.srem`
    - lhs: as res
    - rhs: as res
    - returns res: a signless integer or a vector of them
    """

class SremOp(Op):
    """`llvm.srem` in a tree."""
    lhs: Value
    rhs: Value
    res: Value

def store(
    value: Value | float, address: Value, *, alias_scopes: Sequence[Any] | None = None,
    noalias_scopes: Sequence[Any] | None = None, tbaa: Sequence[Any] | None = None,
    access_groups: Sequence[Any] | None = None, syncscope: str | None = None, alignment: int | None = None,
    volatile: bool | None = None, ordering: _AtomicOrdering | None = None, nontemporal: bool | None = None,
    invariant_group: bool | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Write a value to memory.

    `llvm.store`
    - value: a type that has a size and can be kept in memory
    - address: a pointer
    """

class StoreOp(Op):
    """`llvm.store` in a tree."""
    alias_scopes: tuple[Any, ...] | None
    noalias_scopes: tuple[Any, ...] | None
    tbaa: tuple[Any, ...] | None
    access_groups: tuple[Any, ...] | None
    syncscope: str | None
    alignment: int | None
    volatile: bool
    ordering: enums.AtomicOrdering
    nontemporal: bool
    invariant_group: bool
    value: Value
    address: Value

def sub(
    lhs: Value | int, rhs: Value | int, *, overflow: _Overflow | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Subtract integers.

    `llvm.sub`
    - lhs: as res
    - rhs: as res
    - returns res: a signless integer or a vector of them
    """

class SubOp(Op):
    """`llvm.sub` in a tree."""
    overflow: enums.Overflow
    lhs: Value
    rhs: Value
    res: Value

def switch(
    value: Value | int, default: _Edge, cases: Mapping[int, _Edge] | None = None, *,
    weights: Sequence[int] | None = None, attributes: Mapping[str, Any] | None = None,
) -> None:
    """Go on at the block whose case equals an integer. From Python: `cases={1: block, 2: (block, values)}`.

    `llvm.switch`
    - value: a signless integer
    - passed_to_default: a type that an LLVM value can have
    - passed_to_cases: a type that an LLVM value can have
    """

class SwitchOp(Op):
    """`llvm.switch` in a tree."""
    weights: tuple[int, ...] | None
    value: Value
    passed_to_default: tuple[Value, ...]
    passed_to_cases: tuple[Value, ...]
    default: Block
    case_values: Any | None
    case_sizes: tuple[int, ...]

def trunc(
    value: Value | int, result: Type, *, overflow: _Overflow | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Keep the low bits of an integer.

    `llvm.trunc`
    - value: a signless integer or a vector of them
    - returns res: a signless integer or a vector of them
    """

class TruncOp(Op):
    """`llvm.trunc` in a tree."""
    overflow: enums.Overflow
    value: Value
    res: Value

def udiv(
    lhs: Value | int, rhs: Value | int, *, exact: bool | None = None, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Divide unsigned integers.

    `llvm.udiv`
    - lhs: as res
    - rhs: as res
    - returns res: a signless integer or a vector of them
    """

class UdivOp(Op):
    """`llvm.udiv` in a tree."""
    lhs: Value
    rhs: Value
    res: Value
    exact: bool

def uitofp(
    value: Value | int, result: Type, *, non_negative: bool | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Convert an unsigned integer to a float.

    `llvm.uitofp`
    - value: a signless integer or a vector of them
    - returns res: a float or a vector of them
    """

class UitofpOp(Op):
    """`llvm.uitofp` in a tree."""
    value: Value
    res: Value
    non_negative: bool

def unreachable(*, attributes: Mapping[str, Any] | None = None) -> None:
    """A point that control never reaches.

    `llvm.unreachable`
    """

class UnreachableOp(Op):
    """`llvm.unreachable` in a tree."""

def urem(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Remainder of unsigned division.

    `llvm.urem`
    - lhs: as res
    - rhs: as res
    - returns res: a signless integer or a vector of them
    """

class UremOp(Op):
    """`llvm.urem` in a tree."""
    lhs: Value
    rhs: Value
    res: Value

def va_arg(arguments: Value, result: Type, *, attributes: Mapping[str, Any] | None = None) -> Value:
    """Take the next argument from a variadic function's list.

    `llvm.va_arg`
    - arguments: a pointer
    - returns res: a type that an LLVM value can have
    """

class VaArgOp(Op):
    """`llvm.va_arg` in a tree."""
    arguments: Value
    res: Value

def xor(
    lhs: Value | int, rhs: Value | int, *, result: Type | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Bitwise exclusive or.

    `llvm.xor`
    - lhs: as res
    - rhs: as res
    - returns res: a signless integer or a vector of them
    """

class XorOp(Op):
    """`llvm.xor` in a tree."""
    lhs: Value
    rhs: Value
    res: Value

def zext(
    value: Value | int, result: Type, *, non_negative: bool | None = None,
    attributes: Mapping[str, Any] | None = None,
) -> Value:
    """Widen an unsigned integer.

    `llvm.zext`
    - value: a signless integer or a vector of them
    - returns res: a signless integer or a vector of them
    """

class ZextOp(Op):
    """`llvm.zext` in a tree."""
    value: Value
    res: Value
    non_negative: bool
