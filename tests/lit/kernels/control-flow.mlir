// RUN: gpu-translate --strict %s | FileCheck %s

func.func private @use(index)

#rolled = #llvm.loop_annotation<unroll = <disable = true>>

// CHECK-LABEL: define float @counted(i64 %0, float %1)
func.func @counted(%n: index, %x: f32) -> f32 {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  // CHECK: %[[I:.*]] = phi i64 [ %[[NEXT:.*]], %{{.*}} ], [ 0, %2 ]
  // CHECK: %[[SUM:.*]] = phi float
  // CHECK: icmp slt i64 %[[I]], %0
  %sum = scf.for %i = %c0 to %n step %c2 iter_args(%partial = %x) -> (f32) {
    // CHECK: fadd float %[[SUM]], %1
    %next = arith.addf %partial, %x : f32
    // CHECK: %[[NEXT]] = add i64 %[[I]], 2
    // CHECK: br label %{{.*}}, !llvm.loop
    scf.yield %next : f32
  } {loop_annotation = #rolled}
  // CHECK: ret float %[[SUM]]
  return %sum : f32
}

// CHECK-LABEL: @names_end_with_their_region(
// CHECK-COUNT-2: icmp ult i32
func.func @names_end_with_their_region(%a: i32, %b: i32) {
  scf.for unsigned %i = %a to %b step %a : i32 {
    %0 = arith.index_cast %i : i32 to index
    func.call @use(%0) : (index) -> ()
  }
  scf.for unsigned %i = %b to %a step %b : i32 {
    %0 = arith.index_castui %i : i32 to index
    func.call @use(%0) : (index) -> ()
  }
  return
}

// CHECK-LABEL: @choices(
func.func @choices(%c: i1, %i: index, %j: index) -> index {
  // CHECK: br i1 %0
  scf.if %c {
    // CHECK: call void @use(i64 %1)
    func.call @use(%i) : (index) -> ()
  }
  // CHECK: phi i64 [ %2, %{{.*}} ], [ %1, %{{.*}} ]
  %0 = scf.if %c -> (index) {
    scf.yield %i : index
  } else {
    scf.yield %j : index
  }
  // CHECK: switch i64 %{{.*}}, label %{{.*}} [
  // CHECK-NEXT: i64 -1, label
  // CHECK-NEXT: i64 4294967296, label
  %1 = scf.index_switch %0 -> index
  case -1 {
    scf.yield %i : index
  }
  case 4294967296 {
    scf.yield %j : index
  }
  default {
    scf.yield %0 : index
  }
  return %1 : index
}

// CHECK-LABEL: @until(
// CHECK: %[[X:.*]] = phi i32 [ %[[HALF:.*]], %{{.*}} ], [ %0, %2 ]
// CHECK: %[[WIDE:.*]] = zext i32 %[[X]] to i64
// CHECK: %[[HALF]] = lshr i32 %[[X]], %1
// CHECK: ret i64 %[[WIDE]]
func.func @until(%start: i32, %by: i32) -> i64 {
  %0:2 = scf.while (%x = %start) : (i32) -> (i32, i64) {
    %more = arith.cmpi ugt, %x, %by : i32
    %wide = arith.extui %x : i32 to i64
    scf.condition(%more) %x, %wide : i32, i64
  } do {
  ^bb0(%x: i32, %wide: i64):
    %half = arith.shrui %x, %by : i32
    scf.yield %half : i32
  }
  return %0#1 : i64
}

// CHECK-LABEL: @blocks_in_a_region(
// CHECK: br i1 %0, label %{{.*}}, label %{{.*}}, !prof
// CHECK: phi i64 [ %1, %{{.*}} ], [ 7, %{{.*}} ]
func.func @blocks_in_a_region(%c: i1, %i: index) -> index {
  %0 = scf.execute_region -> index {
    cf.cond_br %c weights([9, 1]), ^same, ^other
  ^other:
    %seven = arith.constant 7 : index
    scf.yield %seven : index
  ^same:
    scf.yield %i : index
  }
  return %0 : index
}

// CHECK-LABEL: @used_above_its_definition(
// CHECK: call void @use(i64 %[[LATE:.*]])
// CHECK: %[[LATE]] = add i64 %1, %1
func.func @used_above_its_definition(%c: i1, %i: index) {
  cf.br ^define
^use:
  scf.if %c {
    func.call @use(%late) : (index) -> ()
  }
  return
^define:
  %late = arith.addi %i, %i : index
  cf.br ^use
}

// CHECK-LABEL: @branches_in_an_llvm_function(
// CHECK: switch i8 %0, label %{{.*}} [
// CHECK-NEXT: i8 -1, label
llvm.func @branches_in_an_llvm_function(%k: i8) {
  %i = arith.index_cast %k : i8 to index
  cf.switch %k : i8, [
    default: ^done,
    -1: ^use(%i : index)
  ]
^use(%j: index):
  func.call @use(%j) : (index) -> ()
  llvm.br ^done
^done:
  llvm.return
}
