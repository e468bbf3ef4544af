// RUN: mlir-translate --mlir-to-llvmir --split-input-file --strict %s | FileCheck %s

// CHECK: declare extern_weak hidden swiftcc noundef i32 @maybe(ptr noalias align 16, i8 signext, ...) unnamed_addr
llvm.func extern_weak hidden unnamed_addr swiftcc @maybe(!llvm.ptr {llvm.noalias, llvm.align = 16 : i64},
    i8 {llvm.signext}, ...) -> (i32 {llvm.noundef})

// CHECK: define void @pointers(ptr byval(i64) %0, ptr captures(none) dereferenceable(8) %1, i32 range(i32 -1, 9) %2)
llvm.func @pointers(%a: !llvm.ptr {llvm.byval = i64},
    %b: !llvm.ptr {llvm.nocapture, llvm.dereferenceable = 8 : i64, tt.divisibility = 16 : i32},
    %c: i32 {llvm.range = #llvm.constant_range<i32, -1, 9>}) {
  llvm.return
}

// CHECK: define dso_local void @placed() #[[PLACED:[0-9]+]] section ".hot" comdat align 32 gc "shadow-stack" !prof ![[COUNT:[0-9]+]]
llvm.comdat @table {
  llvm.comdat_selector @placed any
}
llvm.func @placed() vscale_range(1, 4) comdat(@table::@placed) attributes {
    dso_local, section = ".hot", alignment = 32 : i64, garbageCollector = "shadow-stack",
    function_entry_count = 12 : i64, no_inline, target_cpu = "gfx942", no_nans_fp_math = true,
    passthrough = ["cold", ["a key", "a \22value\22"]]} {
  llvm.return
}

// CHECK: declare !reqd_work_group_size ![[SIZES:[0-9]+]] void @reads() #[[READS:[0-9]+]]
llvm.func @reads() attributes {reqd_work_group_size = array<i32: 64, 2, 1>,
    memory_effects = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = none,
                                          errnoMem = write, targetMem0 = none, targetMem1 = none>}

// CHECK: attributes #[[PLACED]] = { cold noinline vscale_range(1,4) "a key"="a \22value\22" "no-nans-fp-math"="true" "target-cpu"="gfx942" }
// CHECK: attributes #[[READS]] = { memory(argmem: read, errnomem: write) }
// CHECK: ![[COUNT]] = !{!"function_entry_count", i64 12}
// CHECK: ![[SIZES]] = !{i32 64, i32 2, i32 1}

// -----

// Other generations' attributes.

// CHECK: declare void @before() #0
llvm.func @before() attributes {unsafe_fp_math = true,
    memory_effects = #llvm.memory_effects<other = read, argMem = write, inaccessibleMem = read>}

// CHECK: define void @after(ptr dead_on_return writable %0, float nofpclass(nan) %1, i32 %2) #1 !prof ![[GUESS:[0-9]+]]
// CHECK-NEXT: call void @before() #2
llvm.func @after(%p: !llvm.ptr {llvm.writable, llvm.dead_on_return = -1}, %f: f32 {llvm.nofpclass = 3}, %n: i32)
    attributes {noreturn, allocsize = array<i32: 2>, nobuiltins = ["sin"], default_func_attrs = {a = "b"},
      function_entry_count = #llvm.function_entry_count<entry_count = 3, count_type = synthetic>,
      denormal_fpenv = #llvm.denormal_fpenv<default_output_mode = ieee, default_input_mode = ieee,
                                            float_output_mode = preservesign, float_input_mode = dynamic>} {
  llvm.call @before() {cold, trap_func_name = "stop"} : () -> ()
  llvm.unreachable
}

// CHECK: attributes #0 = { memory(read, argmem: write, errnomem: none) "unsafe-fp-math"="true" }
// CHECK: attributes #1 = { noreturn allocsize(2) "a"="b" "denormal-fp-math-f32"="preserve-sign,dynamic" "no-builtin-sin" }
// CHECK: attributes #2 = { cold "trap-func-name"="stop" }
// CHECK: ![[GUESS]] = !{!"synthetic_function_entry_count", i64 3}

// -----

llvm.func @scale(f32) -> f32
llvm.func @print(!llvm.ptr, ...) -> i32

// CHECK-LABEL: define void @calls(
llvm.func @calls(%f: f32, %p: !llvm.ptr, %far: !llvm.ptr<1>) {
  // CHECK-NEXT: %4 = tail call nnan fastcc noundef float @scale(float inreg %0) #0
  %0 = llvm.call fastcc tail @scale(%f) {fastmathFlags = #llvm.fastmath<nnan>, convergent}
      : (f32 {llvm.inreg}) -> (f32 {llvm.noundef})
  // CHECK-NEXT: %5 = call i32 (ptr, ...) @print(ptr %1, float %4)
  %1 = llvm.call @print(%p, %0) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f32) -> i32
  // CHECK-NEXT: call addrspace(1) void %2(i32 %5) [ "state"(float %0, ptr %1), "empty"() ]
  llvm.call %far(%1) ["state"(%f, %p : f32, !llvm.ptr), "empty"()] : !llvm.ptr<1>, (i32) -> ()
  // CHECK-NEXT: %6 = va_arg ptr %1, double
  %2 = llvm.va_arg %p : (!llvm.ptr) -> f64
  llvm.return
}

// -----

llvm.func @personality(...) -> i32
llvm.func @risky(i32) -> i32

// CHECK-LABEL: define i32 @guarded(i32 %0) personality ptr @personality {
llvm.func @guarded(%n: i32) -> i32 attributes {personality = @personality} {
  %any = llvm.mlir.zero : !llvm.ptr
  %none = llvm.mlir.zero : !llvm.array<0 x ptr>
  // CHECK-NEXT: %2 = invoke i32 @risky(i32 %0)
  // CHECK-NEXT: to label %3 unwind label %4, !prof
  %r = llvm.invoke @risky(%n) to ^done unwind ^caught {branch_weights = array<i32: 9, 1>} : (i32) -> i32
^done:
  llvm.return %r : i32
^caught:
  // CHECK: %5 = landingpad { ptr, i32 }
  // CHECK-NEXT: cleanup
  // CHECK-NEXT: catch ptr null
  // CHECK-NEXT: filter [0 x ptr] zeroinitializer
  %e = llvm.landingpad cleanup (catch %any : !llvm.ptr) (filter %none : !llvm.array<0 x ptr>) : !llvm.struct<(ptr, i32)>
  // CHECK-NEXT: resume { ptr, i32 } %5
  llvm.resume %e : !llvm.struct<(ptr, i32)>
}

// -----

// CHECK-LABEL: define void @assembly(
llvm.func @assembly(%n: i32, %p: !llvm.ptr) {
  %two = llvm.mlir.constant(2 : i32) : i32
  // CHECK-NEXT: %3 = call { i32, i32 } asm "{ mov $0, ${2:x}; $$ }", "=r,=r,0"(i32 %0)
  %0 = llvm.inline_asm "{ mov $0, ${2:x}; $$ }", "=r,=r,0" %n : (i32) -> !llvm.struct<(i32, i32)>
  // CHECK-NEXT: call void asm sideeffect "wait $0;", "n,~{memory}"(i32 2)
  %1 = llvm.inline_asm has_side_effects asm_dialect = att operand_attrs = [] "wait $0;", "n,~{memory}" %two : (i32) -> !llvm.void
  // CHECK-NEXT: call void asm inteldialect "inc $0", "=*m"(ptr elementtype(i32) %1)
  llvm.inline_asm asm_dialect = intel operand_attrs = [{elementtype = i32}] "inc $0", "=*m" %p : (!llvm.ptr) -> ()
  // CHECK-NEXT: call void asm sideeffect "bar.sync 0;", ""() #0
  llvm.inline_asm has_side_effects convergent "bar.sync 0;", "" : () -> ()
  llvm.return
}
// CHECK: attributes #0 = { convergent }
