// RUN: gpu-translate --strict %s | FileCheck %s

// CHECK-LABEL: define i32 @integers(i32 %0, i32 %1)
func.func @integers(%a: i32, %b: i32) -> i32 {
  // CHECK-NEXT: %3 = add nuw nsw i32 %0, %1
  %0 = arith.addi %a, %b overflow<nsw, nuw> : i32
  // CHECK-NEXT: sub i32 %3, %1
  %1 = arith.subi %0, %b : i32
  // CHECK-NEXT: mul nsw i32
  %2 = arith.muli %1, %b overflow<nsw> : i32
  // CHECK-NEXT: shl i32
  %3 = arith.shli %2, %b : i32
  // CHECK-NEXT: ashr exact i32
  %4 = arith.shrsi %3, %b exact : i32
  // CHECK-NEXT: lshr i32
  %5 = arith.shrui %4, %b : i32
  // CHECK-NEXT: sdiv i32
  %6 = arith.divsi %5, %b : i32
  // CHECK-NEXT: udiv exact i32
  %7 = arith.divui %6, %b exact : i32
  // CHECK-NEXT: srem i32
  %8 = arith.remsi %7, %b : i32
  // CHECK-NEXT: urem i32
  %9 = arith.remui %8, %a : i32
  // CHECK-NEXT: and i32
  %10 = arith.andi %9, %b : i32
  // CHECK-NEXT: or i32
  %11 = arith.ori %10, %a : i32
  // CHECK-NEXT: xor i32
  %12 = arith.xori %11, %b : i32
  // CHECK-NEXT: @llvm.smax.i32
  %13 = arith.maxsi %12, %a : i32
  // CHECK-NEXT: @llvm.umax.i32
  %14 = arith.maxui %13, %b : i32
  // CHECK-NEXT: @llvm.smin.i32
  %15 = arith.minsi %14, %a : i32
  // CHECK-NEXT: @llvm.umin.i32
  %16 = arith.minui %15, %b : i32
  return %16 : i32
}

// CHECK-LABEL: define { i8, i8, i8 } @rounded_divisions()
// CHECK-NEXT: ret { i8, i8, i8 } { i8 -3, i8 -4, i8 125 }
func.func @rounded_divisions() -> (i8, i8, i8) {
  %a = arith.constant -7 : i8
  %b = arith.constant 2 : i8
  %0 = arith.ceildivsi %a, %b : i8
  %1 = arith.floordivsi %a, %b : i8
  %2 = arith.ceildivui %a, %b : i8
  return %0, %1, %2 : i8, i8, i8
}

// CHECK-LABEL: @extended(
func.func @extended(%a: index, %b: index, %v: vector<2xi16>) -> (index, i1, vector<2xi16>, index) {
  // CHECK: call { i64, i1 } @llvm.uadd.with.overflow.i64(i64 %0, i64 %1)
  %sum, %carry = arith.addui_extended %a, %b : index, i1
  // CHECK: sext <2 x i16> %2 to <2 x i32>
  // CHECK: lshr <2 x i32> %{{.*}}, splat (i32 16)
  %low, %high = arith.mulsi_extended %v, %v : vector<2xi16>
  // CHECK: zext i64 %0 to i128
  %w:2 = arith.mului_extended %a, %b : index
  return %sum, %carry, %high, %w#1 : index, i1, vector<2xi16>, index
}

// CHECK-LABEL: @floats(
func.func @floats(%a: vector<2xf32>, %b: vector<2xf32>) -> vector<2xf32> {
  // CHECK-NEXT: fadd fast <2 x float> %0, %1
  %0 = arith.addf %a, %b fastmath<fast> : vector<2xf32>
  // CHECK-NEXT: fsub reassoc nsz <2 x float>
  %1 = arith.subf %0, %b fastmath<nsz,reassoc> : vector<2xf32>
  // CHECK-NEXT: fmul contract <2 x float>
  %2 = arith.mulf %1, %b fastmath<contract> : vector<2xf32>
  // CHECK-NEXT: fdiv <2 x float>
  %3 = arith.divf %2, %b : vector<2xf32>
  // CHECK-NEXT: frem <2 x float>
  %4 = arith.remf %3, %b : vector<2xf32>
  // CHECK-NEXT: fneg <2 x float>
  %5 = arith.negf %4 : vector<2xf32>
  // CHECK-NEXT: @llvm.maximum.v2f32
  %6 = arith.maximumf %5, %a : vector<2xf32>
  // CHECK-NEXT: @llvm.minimum.v2f32
  %7 = arith.minimumf %6, %b : vector<2xf32>
  // CHECK-NEXT: @llvm.maxnum.v2f32
  %8 = arith.maxnumf %7, %a : vector<2xf32>
  // CHECK-NEXT: @llvm.minnum.v2f32
  %9 = arith.minnumf %8, %b : vector<2xf32>
  // CHECK-NEXT: %[[MASK:.*]] = fcmp nnan ule <2 x float>
  %mask = arith.cmpf ule, %9, %a fastmath<nnan> : vector<2xf32>
  %ones = arith.constant dense<[1.0, -1.5]> : vector<2xf32>
  // CHECK-NEXT: select <2 x i1> %[[MASK]], <2 x float> %{{.*}}, <2 x float> <float 1.000000e+00, float -1.500000e+00>
  %10 = arith.select %mask, %9, %ones : vector<2xi1>, vector<2xf32>
  return %10 : vector<2xf32>
}

// CHECK-LABEL: @always_and_never(
func.func @always_and_never(%a: f32) -> (i1, i1) {
  // CHECK-NEXT: fcmp true float
  %0 = arith.cmpf true, %a, %a : f32
  // CHECK-NEXT: fcmp false float
  %1 = arith.cmpf false, %a, %a : f32
  return %0, %1 : i1, i1
}

// CHECK-LABEL: @casts(
func.func @casts(%a: i16, %x: f16) -> (i1, i8, i64, i32, f64) {
  // CHECK-NEXT: sext i16 %0 to i32
  %0 = arith.extsi %a : i16 to i32
  // CHECK-NEXT: zext i32 %{{.*}} to i48
  %1 = arith.extui %0 : i32 to i48
  // CHECK-NEXT: trunc nuw i48 %{{.*}} to i8
  %2 = arith.trunci %1 overflow<nuw> : i48 to i8
  // CHECK-NEXT: sext i16 %0 to i64
  %3 = arith.index_cast %a : i16 to index
  // CHECK-NEXT: zext i16 %0 to i64
  %4 = arith.index_castui %a : i16 to index
  // CHECK-NEXT: icmp slt i64
  %5 = arith.cmpi slt, %3, %4 : index
  // CHECK-NEXT: fpext half %1 to double
  %6 = arith.extf %x : f16 to f64
  // CHECK-NEXT: fptosi double %{{.*}} to i64
  %7 = arith.fptosi %6 : f64 to i64
  // CHECK-NEXT: uitofp i16 %0 to double
  %8 = arith.uitofp %a : i16 to f64
  // CHECK-NEXT: fptrunc double %{{.*}} to float
  %9 = arith.truncf %8 : f64 to f32
  // CHECK-NEXT: fptoui float %{{.*}} to i32
  %10 = arith.fptoui %9 : f32 to i32
  // CHECK-NEXT: sitofp i32 %{{.*}} to double
  %11 = arith.sitofp %10 : i32 to f64
  // CHECK-NEXT: bitcast float %{{.*}} to i32
  %12 = arith.bitcast %9 : f32 to i32
  return %5, %2, %7, %12, %11 : i1, i8, i64, i32, f64
}

// CHECK-LABEL: define { i8, <2 x i4>, <2 x i64>, i1 } @constants()
// CHECK-NEXT: ret {{.*}} { i8 60, <2 x i4> <i4 7, i4 -7>, <2 x i64> <i64 3, i64 -1>, i1 true }
func.func @constants() -> (f8E4M3FN, vector<2xf4E2M1FN>, vector<2xindex>, i1) {
  %0 = arith.constant 1.5 : f8E4M3FN
  %1 = arith.constant dense<[6.0, -0.5]> : vector<2xf4E2M1FN>
  %2 = arith.constant dense<[3, -1]> : vector<2xindex>
  %3 = arith.constant true
  return %0, %1, %2, %3 : f8E4M3FN, vector<2xf4E2M1FN>, vector<2xindex>, i1
}

// CHECK-LABEL: define i64 @among_llvm_ops(i64 %0)
// CHECK-NEXT: %2 = mul i64 %0, %0
// CHECK-NEXT: %3 = add i64 %2, %0
llvm.func @among_llvm_ops(%n: i64) -> i64 {
  %i = builtin.unrealized_conversion_cast %n : i64 to index
  %square = arith.muli %i, %i : index
  %m = builtin.unrealized_conversion_cast %square : index to i64
  %sum = llvm.add %m, %n : i64
  llvm.return %sum : i64
}

// CHECK-LABEL: @undefined(
func.func @undefined(%c: i1) -> vector<2xindex> {
  cf.cond_br %c, ^never, ^done
^never:
  // CHECK: unreachable
  ub.unreachable
^done:
  // CHECK: ret <2 x i64> poison
  %0 = ub.poison : vector<2xindex>
  return %0 : vector<2xindex>
}
