// RUN: gpu-translate %s --run --split-input-file --verify-diagnostics

func.func private @unused()
// expected-error @below {{the program uses @missing, which neither the runtime nor the C library defines}}
func.func private @missing()
func.func @main() {
  call @missing() : () -> ()
  return
}

// -----

// expected-error @below {{it must be external, take nothing}}
func.func @main(%x: i32) {
  return
}

// -----

llvm.func @exit(i32)
// expected-error @below {{the host code exited with 3}}
func.func @main() {
  %c3 = arith.constant 3 : i32
  llvm.call @exit(%c3) : (i32) -> ()
  return
}
