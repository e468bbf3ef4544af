// RUN: mlir-translate %s --split-input-file | FileCheck %s

// Values and blocks may be used ahead of their definitions, and a line is no unit.
// CHECK-LABEL: define i32 @ahead(i32 %0)
// CHECK: 2:
// CHECK-NEXT: ret i32 %4
// CHECK: 3:
// CHECK-NEXT: %4 = mul i32 %0, %0
!word = i32
module @named attributes {their.attribute = #their.thing<[1, {a -> "}>"}]>} {
  llvm.func @ahead(%x: !word) -> !word { llvm.br ^define ^use: llvm.return %square#0 : i32 loc(#later)
  ^define:
    %square:1 =
      llvm.mul %x,
               %x : !word
    "llvm.br"()[^use] : () -> ()
  }
}
#later = loc(fused["a.py":1:2 to :9, callsite("f"("b.py":3:4) at unknown)])

// -----

// CHECK-LABEL: define float @generic(float %0)
// CHECK-NEXT: %2 = fadd nnan float %0, 1.500000e+00
"builtin.module"() ({
  "llvm.func"() <{function_type = !llvm.func<f32 (f32)>, sym_name = "generic"}> ({
  ^entry(%x: f32 loc("a.py":1:1)):
    %c = "llvm.mlir.constant"() {value = 1.5 : f32} : () -> f32
    %y = "llvm.fadd"(%x, %c) <{fastmathFlags = #llvm.fastmath<nnan>}> : (f32, f32) -> f32
    "llvm.return"(%y) : (f32) -> ()
  }) : () -> ()
}) : () -> ()

// -----

// A long struct type comes out as it went in: alone, inside others, and inside a string.
// CHECK: %pair = type { i8, { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } }
// CHECK-LABEL: define i32 @wide(
// CHECK-NEXT: %2 = extractvalue %pair %0, 1
// CHECK-NEXT: %3 = extractvalue { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 } %2, 12
// CHECK-NEXT: asm "{ i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 }"
!wide = !llvm.struct<(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32)>
llvm.func @wide(%pair: !llvm.struct<"pair", (i8, !wide)>) -> i32 {
  %wide = llvm.extractvalue %pair[1] : !llvm.struct<"pair", (i8, !wide)>
  %last = llvm.extractvalue %wide[12] : !wide
  llvm.inline_asm "{ i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32 }", "" : () -> ()
  llvm.return %last : i32
}
