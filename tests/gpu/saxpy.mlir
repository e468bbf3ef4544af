// y = a * x + y, for the first n elements.
llvm.func @saxpy(%n: i32, %a: f32, %x: !llvm.ptr, %y: !llvm.ptr) attributes {nvvm.kernel} {
  %thread = nvvm.read.ptx.sreg.tid.x : i32
  %block = nvvm.read.ptx.sreg.ctaid.x : i32
  %size = nvvm.read.ptx.sreg.ntid.x : i32
  %start = llvm.mul %block, %size : i32
  %index = llvm.add %start, %thread : i32
  %inside = llvm.icmp "slt" %index, %n : i32
  llvm.cond_br %inside, ^work, ^done
^work:
  %x_at = llvm.getelementptr %x[%index] : (!llvm.ptr, i32) -> !llvm.ptr, f32
  %y_at = llvm.getelementptr %y[%index] : (!llvm.ptr, i32) -> !llvm.ptr, f32
  %x_value = llvm.load %x_at : !llvm.ptr -> f32
  %y_value = llvm.load %y_at : !llvm.ptr -> f32
  %scaled = llvm.fmul %a, %x_value : f32
  %sum = llvm.fadd %scaled, %y_value : f32
  llvm.store %sum, %y_at : f32, !llvm.ptr
  llvm.br ^done
^done:
  llvm.return
}
