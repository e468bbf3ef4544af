// Text that MLIR 20, 21 and 22 all read. To write sample.N.mlirbc again, run in this folder:
//   mlir-opt-N --emit-bytecode sample.mlir -o sample.N.mlirbc

#file = #llvm.di_file<"k.py" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = true, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#k = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "k", file = #file, line = 3, subprogramFlags = Definition, type = #llvm.di_subroutine_type<types = #int>>
#x = #llvm.di_local_variable<scope = #k, name = "x", file = #file, line = 4, type = #int>
#domain = #llvm.alias_scope_domain<id = distinct[2]<>>
#first = #llvm.alias_scope<id = distinct[3]<>, domain = #domain>
#second = #llvm.alias_scope<id = distinct[4]<>, domain = #domain>

llvm.mlir.global @table(dense<[1, -2, 3]> : tensor<3xi16>) : !llvm.array<3 x i16>
llvm.mlir.global @flags(dense<[true, false, true]> : vector<3xi1>) : vector<3xi1>
llvm.mlir.global @few(sparse<[[0, 1], [1, 0]], [1.5, 2.5]> : tensor<2x2xf32>) : !llvm.array<2 x array<2 x f32>>
llvm.mlir.global @wide(-170141183460469231731687303715884105728 : i128) : i128
llvm.mlir.global @blob(dense_resource<bytes> : tensor<2xi32>) : !llvm.array<2 x i32>
llvm.mlir.global @text("a\"\FF\00")

llvm.func @k(%p: !llvm.ptr<1>, %q: !llvm.ptr<1>) attributes {nvvm.kernel} {
  %t = nvvm.read.ptx.sreg.tid.x : i32 loc("k.py":4:1)
  llvm.intr.dbg.value #x = %t : i32 loc("k.py":4:2)
  llvm.br ^define
^use:
  llvm.store %sum, %q {alias_scopes = [#second], noalias_scopes = [#first]} : i32, !llvm.ptr<1>
  llvm.return
^define:
  %old = llvm.load %p {alias_scopes = [#first], alignment = 16 : i64} : !llvm.ptr<1> -> i32
  %sum = llvm.add %old, %t overflow<nsw> : i32 loc(callsite("add"("lib.py":9:9) at "k.py":5:1))
  llvm.switch %sum : i32, ^use [1: ^define]
} loc(fused<#k>["k.py":3:1])

func.func @largest(%m: memref<?xi32, strided<[2], offset: ?>>, %n: index, %x: i32) {
  %c1 = arith.constant 1 : index
  scf.for %i = %c1 to %n step %c1 {
    %at = affine.apply affine_map<(d0) -> (d0 floordiv 2)>(%i)
    %old = memref.atomic_rmw maxs %x, %m[%at] : (i32, memref<?xi32, strided<[2], offset: ?>>) -> i32
  }
  return
}

{-# dialect_resources: {builtin: {bytes: "0x100000000700000009000000"}} #-}
