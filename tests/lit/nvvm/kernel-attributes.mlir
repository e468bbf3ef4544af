// RUN: mlir-translate --mlir-to-llvmir %s | FileCheck %s
// RUN: mlir-translate --target sm_90 --emit asm --strict %s | FileCheck %s --check-prefix=PTX

// The attribute with the latest PTX version chooses it for the module.
// PTX: .version 9.0

// CHECK: define ptx_kernel void @bounded() #[[BOUNDED:[0-9]+]]
// PTX-LABEL: .entry bounded(
// PTX-NEXT: .maxntid 64, 4
// PTX-NEXT: .minnctapersm 2
// PTX-NEXT: .maxnreg 96
// PTX-NEXT: .maxclusterrank 4
llvm.func @bounded() attributes {nvvm.kernel, nvvm.maxntid = array<i32: 64, 4>, nvvm.minctasm = 2,
                                 nvvm.maxnreg = 96 : i32, nvvm.cluster_max_blocks = 4} {
  llvm.return
}

// CHECK: define ptx_kernel void @clustered() #[[CLUSTERED:[0-9]+]]
// PTX-LABEL: .entry clustered(
// PTX: .blocksareclusters
llvm.func @clustered() attributes {nvvm.kernel = 1 : ui1, nvvm.reqntid = array<i32: 128>,
                                   nvvm.cluster_dim = array<i32: 2, 1, 1>, nvvm.blocksareclusters} {
  llvm.return
}

// CHECK: define ptx_kernel void @by_value(i32 %0, ptr byval([128 x i8]) align 64 "nvvm.grid_constant" %1)
llvm.func @by_value(%n: i32, %map: !llvm.ptr {llvm.byval = !llvm.array<128 x i8>, llvm.align = 64, nvvm.grid_constant})
    attributes {nvvm.kernel} {
  llvm.return
}

// CHECK: attributes #[[BOUNDED]] = { "nvvm.maxclusterrank"="4" "nvvm.maxnreg"="96" "nvvm.maxntid"="64,4" "nvvm.minctasm"="2" }
// CHECK: attributes #[[CLUSTERED]] = { "nvvm.blocksareclusters" "nvvm.cluster_dim"="2,1,1" "nvvm.reqntid"="128" }
