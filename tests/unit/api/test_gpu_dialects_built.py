"""The ops of the GPU dialects, built through their functions with their own types."""

import translator
from translator import Builder, types
from translator.ops import amdgpu, func, gpu, memref, nvgpu, vector
from translator.types import F16, F32, INDEX, FloatType, MemRefType, NdVectorType, VectorType


def test_a_program_with_a_launch_and_tokens():
    with Builder() as b:
        with b.region() as body:
            start = gpu.wait(result=types.ASYNC_TOKEN)
            [data] = gpu.alloc([MemRefType([4], INDEX)])
            with b.region(*[INDEX] * 12) as kernel:
                memref.store(kernel.arguments[3], data, [kernel.arguments[3]])
                gpu.terminator()
            gpu.wait(
                [gpu.launch(1, 1, 1, 4, 1, 1, async_dependencies=[start], body=kernel, result=start.type)]
            )
            func.return_()
        func.func(sym_name="main", function_type=types.Signature([], []), body=body)
    assert '"nvvm.maxntid"="4,1,1"' in translator.translate(b.finish(), target="sm_80")


def test_amdgpu_and_nvgpu_take_python_numbers_and_words():
    fp4, scale = VectorType(32, FloatType("f4E2M1FN")), FloatType("f8E8M0FNU")
    box = MemRefType([64, 64], F16, None, 3)
    tensor_map = types.TensorMapType(box, "swizzle_128b")
    with Builder() as b:
        with b.region(fp4, scale, VectorType(4, F32), tensor_map, box) as body:
            a, s, c, descriptor, shared = body.arguments
            d = amdgpu.scaled_mfma(a, a, c, s, s, m=16, n=16, k=128, scales_idx_a=0, scales_idx_b=0)
            amdgpu.dpp(d, d, kind="quad_perm", perm_argument=[1, 0, 3, 2])
            vector.shape_cast(d, NdVectorType([2, 2], F32))
            barriers = nvgpu.mbarrier_create(types.BarrierGroupType(3, 2))
            nvgpu.tma_async_load(descriptor, [0, 64], barriers, 1, shared)
            func.return_()
        func.func(
            sym_name="f", function_type=types.Signature([each.type for each in body.arguments], []), body=body
        )
    text = translator.to_mlir(b.finish())
    assert "amdgpu.scaled_mfma 16x16x128" in text
    assert "quad_perm([1 : i32, 0 : i32, 3 : i32, 2 : i32])" in text
    assert translator.to_mlir(translator.parse(text)).count("swizzle = swizzle_128b, l2promo = none") == 2
