// RUN: gpu-translate --strict %s --target host | FileCheck %s --check-prefix=HOST
// RUN: gpu-translate --strict %s --target sm_90 | FileCheck %s --check-prefix=NVIDIA
// RUN: gpu-translate --strict %s --target gfx942 | FileCheck %s --check-prefix=AMD

// HOST: c"100% wrong\00"
// HOST: call i32 @puts(
// HOST: call void @fflush(ptr null)
// HOST: call void @abort()
// NVIDIA: c"kernel.py\00"
// NVIDIA: call void @__assertfail(ptr @assert_message_0, ptr @assert_file_1, i32 12, ptr @assert_func_2, i64 1)
// AMD: c"100%% wrong\0A\00"
// AMD: @__ockl_printf_append_string_n(
// AMD: call void @llvm.trap()
func.func private @puts(!llvm.ptr) -> i32

func.func @check(%holds: i1) {
  cf.assert %holds, "100% wrong" loc("kernel.py":12:4)
  return
}
