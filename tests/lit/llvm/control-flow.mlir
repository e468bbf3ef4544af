// RUN: mlir-translate --mlir-to-llvmir --strict %s | FileCheck %s

#after = #llvm.loop_annotation<isVectorized = true>
#loop = #llvm.loop_annotation<
  unroll = <disable = false, count = 4 : i32>, mustProgress = true,
  vectorize = <disable = true, followupAll = #after>>

// CHECK-LABEL: define i32 @loop
llvm.func @loop(%c: i1, %x: i32) -> i32 {
  // CHECK: br label %3
  llvm.br ^head(%x : i32)
^head(%y: i32):
  // CHECK: %4 = phi i32 [ %4, %3 ], [ %1, %2 ]
  // CHECK: br i1 %0, label %3, label %5, !prof [[LIKELY:![0-9]+]], !llvm.loop [[LOOP:![0-9]+]]
  llvm.cond_br %c weights([99, 1]), ^head(%y : i32), ^done {loop_annotation = #loop}
^done:
  // CHECK: ret i32 %4
  llvm.return %y : i32
}

// CHECK-LABEL: define i8 @choose
llvm.func @choose(%x: i8, %y: i8) -> i8 {
  // CHECK: switch i8 %0, label %3 [
  // CHECK-NEXT: i8 -1, label %4
  // CHECK-NEXT: i8 7, label %6
  // CHECK-NEXT: ], !prof [[SPREAD:![0-9]+]]
  llvm.switch %x : i8, ^never [255: ^done(%x : i8), 7: ^done(%y : i8)] weights([0, 2, 3])
^never:
  // CHECK: unreachable
  llvm.unreachable
^done(%z: i8):
  // CHECK: phi i8 [ %7, %6 ], [ %0, %2 ]
  llvm.return %z : i8
}

// CHECK-LABEL: define ptr @earlier
llvm.func @earlier() -> !llvm.ptr {
  // CHECK: ret ptr blockaddress(@jump, %2)
  %a = llvm.blockaddress <function = @jump, tag = <id = 1>> : !llvm.ptr
  llvm.return %a : !llvm.ptr
}

// CHECK-LABEL: define void @jump
llvm.func @jump(%p: !llvm.ptr) {
  // CHECK: indirectbr ptr %0, [label %2, label %tag9]
  llvm.indirectbr %p : !llvm.ptr, [^one, ^nine(%p : !llvm.ptr)]
^one:
  llvm.blocktag <id = 1>
  llvm.return
// CHECK: tag9:
^nine(%q: !llvm.ptr):
  llvm.blocktag <id = 9>
  llvm.return
}

// LLVM cannot read a numbered block's address after its function, so this block has a name.
// CHECK-LABEL: define ptr @later
llvm.func @later() -> !llvm.ptr {
  // CHECK: ret ptr blockaddress(@jump, %tag9)
  %a = llvm.blockaddress <function = @jump, tag = <id = 9>> : !llvm.ptr
  llvm.return %a : !llvm.ptr
}

// CHECK: [[LIKELY]] = !{!"branch_weights", i32 99, i32 1}
// CHECK: [[LOOP]] = distinct !{[[LOOP]], !3, !4, !5, !8, !9}
// CHECK: !3 = !{!"llvm.loop.mustprogress"}
// CHECK: !4 = !{!"llvm.loop.vectorize.enable", i1 false}
// CHECK: !5 = !{!"llvm.loop.vectorize.followup_all", !6}
// CHECK: !6 = distinct !{!6, !7}
// CHECK: !7 = !{!"llvm.loop.isvectorized", i32 1}
// CHECK: !8 = !{!"llvm.loop.unroll.enable"}
// CHECK: !9 = !{!"llvm.loop.unroll.count", i32 4}
// CHECK: [[SPREAD]] = !{!"branch_weights", i32 0, i32 2, i32 3}
