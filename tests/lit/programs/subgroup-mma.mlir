// RUN: gpu-translate --strict %s --target sm_80 --run | FileCheck %s
// RUN: gpu-translate --strict %s --target sm_80 --emit asm | FileCheck %s --check-prefix=PTX

!a = !gpu.mma_matrix<16x16xf16, "AOp">
!b = !gpu.mma_matrix<16x16xf16, "BOp">
!c = !gpu.mma_matrix<16x16xf32, "COp">

// A holds each element's row number, so A times its own transpose has 16 * i * j at (i, j).
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c16 = arith.constant 16 : index
  %c32 = arith.constant 32 : index
  %in = gpu.alloc host_shared () : memref<16x16xf16>
  %out = gpu.alloc host_shared () : memref<16x16xf32>
  scf.for %i = %c0 to %c16 step %c1 {
    %number = arith.index_cast %i : index to i32
    %float = arith.sitofp %number : i32 to f16
    %row = vector.broadcast %float : f16 to vector<16xf16>
    vector.store %row, %in[%i, %c0] : memref<16x16xf16>, vector<16xf16>
  }
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
             threads(%tx, %ty, %tz) in (%sx = %c32, %sy = %c1, %sz = %c1) {
    // PTX-DAG: wmma.load.a.sync.aligned.row.m16n16k16
    // PTX-DAG: wmma.load.b.sync.aligned.col.m16n16k16
    %a = gpu.subgroup_mma_load_matrix %in[%c0, %c0] {leadDimension = 16 : index} : memref<16x16xf16> -> !a
    %b = gpu.subgroup_mma_load_matrix %in[%c0, %c0] {leadDimension = 16 : index, transpose} : memref<16x16xf16> -> !b
    %half = arith.constant 0.5 : f32
    %c = gpu.subgroup_mma_constant_matrix %half : !c
    // PTX: wmma.mma.sync.aligned.row.col.m16n16k16.f32.f32
    %d = gpu.subgroup_mma_compute %a, %b, %c {b_transpose} : !a, !b -> !c
    %own = gpu.subgroup_mma_extract_thread_local %d[%c1] : !c -> f32
    %same = gpu.subgroup_mma_insert_thread_local %own, %d[%c1] : f32, !c -> !c
    %e = gpu.subgroup_mma_elementwise addf %d, %same : (!c, !c) -> !c
    // PTX: wmma.store.d.sync.aligned.row.m16n16k16
    gpu.subgroup_mma_store_matrix %e, %out[%c0, %c0] {leadDimension = 16 : index} : !c, memref<16x16xf32>
    gpu.terminator
  }
  // CHECK: ( 1, 65, 129, 193 )
  %row = vector.load %out[%c2, %c0] : memref<16x16xf32>, vector<4xf32>
  vector.print %row : vector<4xf32>
  return
}
