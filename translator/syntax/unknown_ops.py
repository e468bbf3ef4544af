"""Says why an op's name is unknown, and what would work."""

from __future__ import annotations

from translator.opdef.dialect import Registry
from translator.support.diagnostics import did_you_mean
from translator.support.problems import Problem, brief

_TO_KERNELS = "--gpu-map-parallel-loops --convert-parallel-loops-to-gpu"
_SPARSE_OPS = """create_2to4_spmat create_bsr create_coo create_coo_aos create_csc create_csr create_dn_tensor
destroy_dn_tensor destroy_sp_mat sddmm sddmm_buffer_size set_csr_pointers spgemm_copy spgemm_create_descr
spgemm_destroy_descr spgemm_work_estimation_or_compute spmat_get_size spmm spmm_buffer_size spmv spmv_buffer_size"""
_AMDGPU_OF_MAIN = """dot ds_async_barrier_arrive ds_barrier_arrive ds_barrier_init ds_barrier_poll_state
ds_barrier_state_init_count ds_barrier_state_pending_count ds_barrier_state_phase ds_barrier_state_phase_parity
global_load_async_to_lds global_prefetch global_transpose_load permlane_var sparse_wmma"""

# Every op that MLIR 22 or main has in a dialect that we take in part, and the mlir-opt passes that lower it for a GPU.
# Where no pass does, the remedy is a sentence. tests/reference/test_hints.py runs the passes.
_REMEDIES = {
    f"{dialect}.{mnemonic}": remedy
    for dialect, mnemonics, remedy in (
        ("affine", "for if load store vector_load vector_store yield", "--lower-affine"),
        ("affine", "parallel", f"--lower-affine {_TO_KERNELS}"),
        ("affine", "prefetch", "--lower-affine --finalize-memref-to-llvm"),
        ("affine", "delinearize_index linearize_index", "--affine-expand-index-ops"),
        ("affine", "dma_start dma_wait", "copy with memref.copy"),
        ("scf", "parallel reduce reduce.return", _TO_KERNELS),
        ("scf", "forall forall.in_parallel", f"--scf-forall-to-parallel {_TO_KERNELS}"),
        ("memref", "alloca_scope alloca_scope.return distinct_objects prefetch", "--finalize-memref-to-llvm"),
        ("memref", "realloc", "--expand-realloc"),
        ("memref", "reshape", "--memref-expand"),
        ("memref", "dma_start dma_wait", "copy with memref.copy"),
        (
            "vector",
            "contract outerproduct scalable.extract scalable.insert type_cast",
            "--convert-vector-to-llvm",
        ),
        ("vector", "mask yield", "--lower-vector-mask"),
        ("vector", "multi_reduction", "--lower-vector-multi-reduction"),
        ("vector", "scan", "write it with vector.extract and vector.insert"),
        ("gpu", _SPARSE_OPS, "--gpu-to-llvm"),
        ("gpu", "warp_execute_on_lane_0", "write it as an scf.if on gpu.lane_id"),
        ("gpu", "ballot initialize_named_barrier", "use the op of nvvm or rocdl that MLIR main makes of it"),
        ("amdgpu", _AMDGPU_OF_MAIN, "use the op of rocdl that MLIR main makes of it"),
    )
    for mnemonic in mnemonics.split()
}
# The same for dialects of which we take no op.
_DIALECT_REMEDIES = {
    "bufferization": "--one-shot-bufferize=bufferize-function-boundaries --convert-bufferization-to-memref",
    "complex": "--convert-complex-to-standard --convert-complex-to-llvm",
    "linalg": f"--convert-linalg-to-parallel-loops {_TO_KERNELS}",
    "tensor": "--one-shot-bufferize=bufferize-function-boundaries",
}
# MLIR's other dialects. A name in one of them is no slip for an op of ours.
_OTHER_DIALECTS = """acc amx arm_neon arm_sme arm_sve async emitc irdl ml_program mpi omp pdl pdl_interp ptr quant shape
shard smt sparse_tensor spirv tosa transform vcix wasmssa x86vector xegpu xevm"""
_LOWER_IT = "lower it to the llvm, nvvm or rocdl dialect"


def unknown_op(name: str, registry: Registry) -> Problem:
    if remedy := _REMEDIES.get(name) or _DIALECT_REMEDIES.get(name.partition(".")[0]):
        advice = f"run mlir-opt with {remedy}" if remedy.startswith("--") else remedy
        return Problem(f"{brief(name)} was never lowered", code="unlowered-op", hint=advice)
    dialect, _ = registry.split(name)

    def hint() -> str | None:
        if not dialect and name.partition(".")[0] in _OTHER_DIALECTS.split():
            return _LOWER_IT
        nearest = did_you_mean(name, [known.name for known in (dialect.ops() if dialect else registry.ops())])
        return nearest or (None if dialect or "." not in name else _LOWER_IT)

    return Problem(f"there is no op '{brief(name)}'", code="unknown-op", hint=hint)
