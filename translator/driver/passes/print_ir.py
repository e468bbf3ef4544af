"""Prints one lowered module as LLVM would, without the back end's worker."""

from collections.abc import Iterable
from functools import partial

from translator.driver.passes.generate_code import generate_code
from translator.driver.passes.lower import Lowered, ir_text, lower
from translator.driver.translation import Translation
from translator.lowering.printing import print_module
from translator.support.problems import Problem
from translator.targets.releases import LLVM_22


def print_ir(translation: Translation, lowered: Lowered) -> Iterable[str]:
    """`lowered` must have been made with `shields`."""
    options, (module, records) = translation.options, lowered
    try:
        if options.release is not LLVM_22:
            # llvmlite's printer aborts on some calls of later intrinsics, so it sees only their temporary names.
            translation.reprint(ir_text(translation, lowered))
            return [ir_text(translation, lower(translation, module))]
        reprint = partial(translation.reprint, temporary_names=records.temporary_names)
        return print_module(records, translation.verifier.named_structs, reprint, samples=options.fast_path)
    except Problem as error:
        message = str(error).partition("\n")[0]
    generate_code(translation, [lower(translation, module)])  # the back end tells what is wrong, and where
    raise Problem(f"LLVM refuses the module: {message}", code="invalid-ir", offset=module.offset)
