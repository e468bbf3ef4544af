"""The DWARF constants that debug info may name. MLIR and LLVM spell them alike."""

from __future__ import annotations

from translator.ir.attributes import Attribute, Word
from translator.opdef.kinds import AttrKind
from translator.support.caching import cached_property
from translator.support.diagnostics import did_you_mean
from translator.support.problems import Problem, brief


class DwarfName(AttrKind[Word]):
    """One of a set of constants. `names` lists them without their prefix, counting up from each number."""

    def __init__(self, prefix: str, names: str) -> None:
        self.prefix, self._names, self.description = prefix, names, f"a {prefix} name"

    @cached_property
    def numbers(self) -> dict[str, int]:
        found, number = {}, 0
        for word in self._names.split():
            if word.startswith("0x"):
                number = int(word, 16)
            else:
                found[self.prefix + word] = number
                number += 1
        return found

    def read(self, raw: Attribute) -> Word:
        if not isinstance(raw, Word | str):
            raise self.mismatch(raw)
        if (name := str(raw)) not in self.numbers:
            hint = did_you_mean(name, sorted(self.numbers))
            raise Problem(f"'{brief(name)}' is not {self.description}", code="unknown-case", hint=hint)
        return Word(name)


TAG = DwarfName(
    "DW_TAG_",
    """0x1 array_type class_type entry_point enumeration_type formal_parameter 0x8 imported_declaration 0xa
    label lexical_block 0xd member 0xf pointer_type reference_type compile_unit string_type structure_type
    0x15 subroutine_type typedef union_type unspecified_parameters variant common_block common_inclusion
    inheritance inlined_subroutine module ptr_to_member_type set_type subrange_type with_stmt
    access_declaration base_type catch_block const_type constant enumerator file_type friend namelist
    namelist_item packed_type subprogram template_type_parameter template_value_parameter thrown_type
    try_block variant_part variable volatile_type dwarf_procedure restrict_type interface_type namespace
    imported_module unspecified_type partial_unit imported_unit 0x3f condition shared_type type_unit
    rvalue_reference_type template_alias coarray_type generic_subrange dynamic_type atomic_type call_site
    call_site_parameter skeleton_unit immutable_type 0x4101 format_label function_template class_template
    GNU_BINCL GNU_EINCL GNU_template_template_param GNU_template_parameter_pack GNU_formal_parameter_pack
    GNU_call_site GNU_call_site_parameter 0x4200 APPLE_property 0x4300 LLVM_ptrauth_type 0x6000
    LLVM_annotation""",
)
ENCODING = DwarfName(
    "DW_ATE_",
    """0x1 address boolean complex_float float signed signed_char unsigned unsigned_char imaginary_float
    packed_decimal numeric_string edited signed_fixed unsigned_fixed decimal_float UTF UCS ASCII 0x81
    HP_complex_float HP_float128 HP_complex_float128 HP_floathpintel HP_imaginary_float90
    HP_imaginary_float128""",
)
LANGUAGE = DwarfName(
    "DW_LANG_",
    """0x1 C89 C Ada83 C_plus_plus Cobol74 Cobol85 Fortran77 Fortran90 Pascal83 Modula2 Java C99 Ada95
    Fortran95 PLI ObjC ObjC_plus_plus UPC D Python OpenCL Go Modula3 Haskell C_plus_plus_03 C_plus_plus_11
    OCaml Rust C11 Swift Julia Dylan C_plus_plus_14 Fortran03 Fortran08 RenderScript BLISS Kotlin Zig
    Crystal 0x2a C_plus_plus_17 C_plus_plus_20 C17 Fortran18 Ada2005 Ada2012 HIP Assembly C_sharp Mojo GLSL
    GLSL_ES HLSL OpenCL_CPP CPP_for_OpenCL SYCL 0x3d Metal 0x40 Ruby Move Hylo 0x8001 Mips_Assembler 0x8e57
    GOOGLE_RenderScript 0xb000 BORLAND_Delphi""",
)
LANGUAGE_NAME = DwarfName(
    "DW_LNAME_",
    """0x1 Ada BLISS C C_plus_plus Cobol Crystal D Dylan Fortran Go Haskell Java Julia Kotlin Modula2
    Modula3 ObjC ObjC_plus_plus OCaml OpenCL_C Pascal PLI Python RenderScript Rust Swift UPC Zig Assembly
    C_sharp Mojo GLSL GLSL_ES HLSL OpenCL_CPP CPP_for_OpenCL SYCL Ruby Move Hylo 0x2c Metal""",
)
CALLING_CONVENTION = DwarfName(
    "DW_CC_",
    """0x1 normal program nocall pass_by_reference pass_by_value 0x40 GNU_renesas_sh
    GNU_borland_fastcall_i386 0xb0 BORLAND_safecall BORLAND_stdcall BORLAND_pascal BORLAND_msfastcall
    BORLAND_msreturn BORLAND_thiscall BORLAND_fastcall 0xc0 LLVM_vectorcall LLVM_Win64 LLVM_X86_64SysV
    LLVM_AAPCS LLVM_AAPCS_VFP LLVM_IntelOclBicc LLVM_SpirFunction LLVM_DeviceKernel LLVM_Swift
    LLVM_PreserveMost LLVM_PreserveAll LLVM_X86RegCall LLVM_M68kRTD LLVM_PreserveNone LLVM_RISCVVectorCall
    LLVM_SwiftTail LLVM_RISCVVLSCall 0xff GDB_IBM_OpenCL""",
)
OPERATION = DwarfName(
    "DW_OP_",
    """0x3 addr 0x6 deref 0x8 const1u const1s const2u const2s const4u const4s const8u const8s constu consts
    dup drop over pick swap rot xderef abs and div minus mod mul neg not or plus plus_uconst shl shr shra
    xor bra eq ge gt le lt ne skip 0x90 regx fbreg bregx piece deref_size xderef_size nop
    push_object_address call2 call4 call_ref form_tls_address call_frame_cfa bit_piece implicit_value
    stack_value implicit_pointer addrx constx entry_value const_type regval_type deref_type xderef_type
    convert reinterpret 0xe0 GNU_push_tls_address HP_is_value HP_fltconst4 HP_fltconst8 HP_mod_range
    HP_unmod_range HP_tls 0xe8 INTEL_bit_piece LLVM_user 0xed WASM_location WASM_location_int 0xf0
    APPLE_uninit 0xf2 GNU_implicit_pointer GNU_entry_value 0xf8 PGI_omp_thread_num 0xfb GNU_addr_index
    GNU_const_index 0x1000 LLVM_fragment LLVM_convert LLVM_tag_offset LLVM_entry_value LLVM_implicit_pointer
    LLVM_arg LLVM_extract_bits_sext LLVM_extract_bits_zext"""
    + " 0x30"
    + "".join([f" {stem}{number}" for stem in ("lit", "reg", "breg") for number in range(32)]),
)
