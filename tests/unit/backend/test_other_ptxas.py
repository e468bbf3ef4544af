"""A ptxas that lacks the chip or the PTX version is answered with the one that is needed."""

import pytest

import translator

KERNEL = "llvm.func @k() attributes {nvvm.kernel} { llvm.return }"
NO_CHIP = "ptxas fatal   : Value '%s' is not defined for option 'gpu-name'"
NO_VERSION = "ptxas module.ptx, line 5; fatal   : Unsupported .version 9.3; current version is '9.1'"


@pytest.mark.parametrize(
    ("target", "features", "said", "hint"),
    [
        ("sm_107a", "", NO_CHIP % "sm_107a", "a ptxas that knows sm_107a and PTX 9.4"),
        ("sm_90", "+ptx93", NO_VERSION, "a ptxas that knows sm_90 and PTX 9.3"),
        ("sm_70", "", NO_CHIP % "sm_70", "no longer knows sm_70"),
    ],
)
def test_the_hint_names_what_is_needed(tmp_path, target, features, said, hint):
    ptxas = tmp_path / "ptxas"
    ptxas.write_text(f'#!/bin/sh\necho "{said}" >&2\nexit 255\n')
    ptxas.chmod(0o755)
    with pytest.raises(translator.TranslationError, match=hint):
        translator.compile(KERNEL, target=target, features=features, emit="cubin", ptxas=ptxas)
