"""What a sample may stand for: the words and the intrinsics that LLVM's verifier judges by their own line alone.

Others have rules about their neighbours, about where their operands come from, or about a function's body, as
`musttail`, `swifterror` and `naked` do. So a module with anything that is not listed here goes to LLVM whole.
"""

import re
from functools import lru_cache

from translator.lowering.records import FunctionRecord

_WORDS = """
add sub mul udiv sdiv urem srem shl lshr ashr and or xor fneg fadd fsub fmul fdiv frem icmp fcmp select freeze
trunc zext sext fptrunc fpext fptoui fptosi uitofp sitofp ptrtoint ptrtoaddr inttoptr bitcast addrspacecast to
extractvalue insertvalue extractelement insertelement shufflevector getelementptr alloca load store fence
atomicrmw cmpxchg call tail notail phi br switch ret unreachable label asm sideeffect alignstack inteldialect

void half bfloat float double ptr addrspace x vscale true false null undef poison zeroinitializer splat c

nuw nsw nusw inbounds exact disjoint nneg samesign fast nnan ninf nsz arcp contract afn reassoc
eq ne ugt uge ult ule sgt sge slt sle oeq ogt oge olt ole one ord ueq une uno
align atomic volatile weak syncscope unordered monotonic acquire release acq_rel seq_cst
xchg nand max min umax umin fmax fmin fmaximum fminimum uinc_wrap udec_wrap usub_cond usub_sat

private internal external linkonce linkonce_odr weak_odr extern_weak available_externally hidden protected
dso_local unnamed_addr local_unnamed_addr section comdat ccc fastcc ptx_kernel ptx_device amdgpu_kernel

alwaysinline inlinehint noinline optnone optsize minsize cold hot convergent nounwind willreturn noreturn
norecurse nosync nofree nocallback speculatable mustprogress memory argmem inaccessiblemem errnomem
target_mem0 target_mem1 none read write readwrite
noalias nocapture captures address provenance readonly writeonly readnone nonnull noundef nofpclass inreg
zeroext signext byval byref range dereferenceable dereferenceable_or_null elementtype
"""
_SAFE_WORDS = frozenset(_WORDS.split())
# The words of a line, outside its strings, symbols, metadata and numbers. An integer type is no word either.
_words = re.compile(r'"[^"]*"|[@!%$\d][-\w$.]*|i\d+\b|([A-Za-z_]\w*)').findall

_GENERIC = """
abs assume bitreverse bswap canonicalize ceil copysign cos ctlz ctpop cttz debugtrap exp exp10 exp2 expect fabs
floor fma fmuladd fptosi fptoui frexp fshl fshr is ldexp log log10 log2 masked maximum maximumnum maxnum memcpy
memmove memset minimum minimumnum minnum nearbyint pow powi rint round roundeven sadd sin smax smin smul sqrt
ssub tan tanh trap trunc uadd umax umin umul usub vector
"""
_AMD = """
asyncmark ballot cluster cos cvt ds exp2 fmed3 global iglp load log make mbcnt mfma mov perm permlane16
permlane32 permlanex16 raw rcp readfirstlane readlane rsq s sched sin smfmac sqrt struct swmmac tanh tensor
update wait wave wavefrontsize wmma workgroup workitem
"""
_SAFE_INTRINSICS = (
    "llvm.nvvm.",
    *(f"llvm.{stem}." for stem in _GENERIC.split()),
    *(f"llvm.amdgcn.{stem}." for stem in _AMD.split()),
)


def is_safe_instruction(text: str) -> bool:
    if '"' not in text:  # a wide struct repeats a few words many times
        text = " ".join(set(text.split(" ")))
    return _SAFE_WORDS.issuperset(filter(None, _words(text)))


# Most functions of a module have the same attributes.
_is_safe_head = lru_cache(maxsize=256)(is_safe_instruction)


def is_safe_function(function: FunctionRecord) -> bool:
    """Whether its body, and every call of it, is valid or not whatever the operands are."""
    if function.name.startswith("llvm.") and not f"{function.name}.".startswith(_SAFE_INTRINSICS):
        return False
    return _is_safe_head(" ".join([function.leading, *function.parameter_attributes, function.trailing]))
