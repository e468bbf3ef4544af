// RUN: gpu-translate --split-input-file --verify-diagnostics %s

// expected-error @below {{it has nothing for 1}}
gpu.binary @a <#gpu.select_object<1>> [#gpu.object<#nvvm.target, "x">]
// expected-error @below {{it has nothing for #rocdl.target}}
gpu.binary @b <#gpu.select_object<#rocdl.target>> [#gpu.object<#nvvm.target, "x">]
// expected-error @below {{it needs an object}}
gpu.binary @c []
// expected-error @below {{needs the parameter 'object'}}
gpu.binary @d [#gpu.object<#nvvm.target>]
// expected-error @below {{expected an integer}}
gpu.binary @e [#gpu.object<#nvvm.target, properties = {O = "fast"}, assembly = "x">]

// -----

gpu.binary @kernels [#gpu.object<#nvvm.target, "x">]
llvm.func @f(%n: i64) {
  // expected-error @below {{there is no gpu.binary or gpu.module @kernel}}
  gpu.launch_func @kernel::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) : i64
  // expected-error @below {{it names its kernel as @module::@kernel}}
  gpu.launch_func @kernels blocks in (%n, %n, %n) threads in (%n, %n, %n) : i64
  llvm.return
}

// -----

// expected-error @below {{it needs the name @a_load, which another symbol has}}
gpu.binary @a [#gpu.object<#nvvm.target, "x">]
llvm.func @a_load()
