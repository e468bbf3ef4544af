"""Show that many calls in one process do not grow it. Each call has shapes that no earlier one had."""

import resource

import translator

CALLS = 10_000
KERNEL = """
!tile = !llvm.array<{n} x f32>
llvm.func @kernel{n}(%p: !llvm.ptr<1>) attributes {{nvvm.kernel}} {{
  %n = llvm.mlir.constant({n} : i32) : i32 loc("k.py":{n}:1)
  %tid = nvvm.read.ptx.sreg.tid.x : i32
  %i = llvm.mul %tid, %n : i32
  %row = llvm.getelementptr %p[{n}] : (!llvm.ptr<1>) -> !llvm.ptr<1>, !tile
  %at = llvm.getelementptr %row[%i] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, !llvm.array<{n} x i8>
  llvm.store %i, %at : i32, !llvm.ptr<1>
  llvm.return
}}
"""

if __name__ == "__main__":
    for call in range(1, CALLS + 1):
        translator.translate(KERNEL.format(n=call))
        if call in (1, CALLS // 10, CALLS // 5, CALLS // 2, CALLS):
            print(
                f"after {call:>6} calls: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB"
            )
