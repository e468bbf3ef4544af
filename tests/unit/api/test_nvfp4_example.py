"""examples/nvfp4_gemm.py quantises as ml_dtypes does, multiplies as NumPy does, and assembles."""

import ml_dtypes
import numpy as np
import pytest
from samples import ROOT

import translator
from translator.blockscale import tiled_scale_offset

SOURCE = (ROOT / "examples/nvfp4_gemm.py").read_text()


def definitions(source=SOURCE):
    names = {"__name__": "nvfp4_gemm"}
    exec(compile(source, "nvfp4_gemm.py", "exec"), names)
    return names


def test_it_runs_and_checks_itself(capsys):
    definitions()["main"]()
    assert "agrees with NumPy's" in capsys.readouterr().out


def test_the_quantiser_follows_the_standard_recipe():
    """The matrix fills no whole tile of scales, and has blocks of zeros and of numbers too small for any scale."""
    example, x = definitions(), np.random.default_rng(1).standard_normal((130, 96), np.float32)
    x[3, :16], x[4, 16:32] = 0, 1e-12
    made = example["quantise"](translator.simulate(example["build"]()), x)

    blocks, matrix_scale = x.reshape(130, 6, 16), np.float32(made.matrix_scale)
    scales = (np.abs(blocks).max(axis=-1) / np.float32(6) / matrix_scale).astype(ml_dtypes.float8_e4m3fn)
    divisors = scales.astype(np.float32) * matrix_scale
    factors = np.divide(np.float32(1), divisors, out=np.zeros_like(divisors), where=divisors > 0)
    elements = (blocks * factors[..., None]).astype(ml_dtypes.float4_e2m1fn)
    codes = elements.view(np.uint8).reshape(130, 96)
    assert np.array_equal(made.data, codes[:, ::2] | codes[:, 1::2] << 4)
    assert np.array_equal(made.scales[tiled_scale_offset(*np.indices((130, 6)), 6)], scales.view(np.uint8))
    assert np.allclose(made.values(), (elements.astype(np.float32) * divisors[..., None]).reshape(130, 96))


def test_a_loader_that_does_not_wait_for_its_stage_is_reported():
    wait = "pipeline.wait(plus(pipeline.vacated, 8 * stage), round - 1)"
    assert wait in SOURCE
    with pytest.raises(translator.TranslationError):
        definitions(SOURCE.replace(wait, "pass"))["main"]()


def test_it_assembles_with_no_warning(tool):
    tool("ptxas")
    compiled = translator.compile(definitions()["build"](), emit="cubin", strict=True)
    assert "kind::mxf4nvf4.block_scale.block16" in compiled.asm
    assert [kernel.spill_bytes for kernel in compiled.kernels.values()] == [0, 0]
