"""How a symbol is linked and a function is called."""

from __future__ import annotations

from translator.opdef.keywords import Keyword


class Linkage(Keyword, mnemonic="llvm.linkage", style="bare"):
    """Each case is spelt as LLVM spells it."""

    EXTERNAL, AVAILABLE_EXTERNALLY, LINKONCE, LINKONCE_ODR, WEAK, WEAK_ODR = range(6)
    APPENDING, INTERNAL, PRIVATE, EXTERN_WEAK, COMMON = range(6, 11)


class Visibility(Keyword):
    DEFAULT, HIDDEN, PROTECTED = range(3)

    @property
    def llvm(self) -> str:
        return str(self) if self else ""


class UnnamedAddr(Keyword):
    NONE, LOCAL_UNNAMED_ADDR, UNNAMED_ADDR = range(3)

    @property
    def llvm(self) -> str:
        return str(self) if self else ""


class CallingConvention(Keyword, mnemonic="llvm.cconv", style="bare"):
    """Each case has LLVM's number, and `cc N` is a spelling that LLVM reads for all of them."""

    CCC, FASTCC, COLDCC, CC_10, CC_11 = 0, 8, 9, 10, 11
    ANYREGCC, PRESERVE_MOSTCC, PRESERVE_ALLCC, SWIFTCC, CXX_FAST_TLSCC = range(13, 18)
    TAILCC, CFGUARD_CHECKCC, SWIFTTAILCC = range(18, 21)
    X86_STDCALLCC, X86_FASTCALLCC, ARM_APCSCC, ARM_AAPCSCC, ARM_AAPCS_VFPCC = range(64, 69)
    MSP430_INTRCC, X86_THISCALLCC, PTX_KERNELCC, PTX_DEVICECC = range(69, 73)
    SPIR_FUNCCC, SPIR_KERNELCC, INTEL_OCL_BICC, X86_64_SYSVCC, WIN64CC, X86_VECTORCALLCC = range(75, 81)
    HHVMCC, HHVM_CCC, X86_INTRCC, AVR_INTRCC, AVR_SIGNALCC = range(81, 86)
    AVR_BUILTINCC, AMDGPU_VSCC, AMDGPU_GSCC, AMDGPU_PSCC = range(86, 90)
    AMDGPU_CSCC, AMDGPU_KERNELCC, X86_REGCALLCC, AMDGPU_HSCC, MSP430_BUILTINCC = range(90, 95)
    AMDGPU_LSCC, AMDGPU_ESCC, AARCH64_VECTORCALLCC, AARCH64_SVE_VECTORCALLCC = range(95, 99)
    WASM_EMSCRIPTEN_INVOKECC, AMDGPU_GFXCC, M68K_INTRCC = range(99, 102)

    @property
    def llvm(self) -> str:
        return f"cc {self.value}" if self else ""


class TailCall(Keyword, mnemonic="llvm.tailcallkind"):
    NONE, TAIL, MUSTTAIL, NOTAIL = range(4)

    @property
    def llvm(self) -> str:
        return str(self) if self else ""


class FramePointer(
    Keyword,
    mnemonic="llvm.framePointerKind",
    spell={"NON_LEAF": "non-leaf", "NON_LEAF_NO_RESERVE": "non-leaf-no-reserve"},
):
    """Which functions keep a pointer to their frame."""

    NONE, NON_LEAF, ALL, RESERVED, NON_LEAF_NO_RESERVE = range(5)


class UnwindTable(Keyword, mnemonic="llvm.uwtableKind"):
    NONE, SYNC, ASYNC = range(3)
