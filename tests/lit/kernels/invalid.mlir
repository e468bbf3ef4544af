// RUN: gpu-translate %s --split-input-file --verify-diagnostics

// expected-error @below {{--one-shot-bufferize}}
func.func private @tensors(tensor<4xf32>)
// expected-error @below {{--normalize-memrefs}}
func.func private @tiled(memref<8xf32, affine_map<(i) -> (i floordiv 4, i mod 4)>>)
// expected-error @below {{give the memory space as a number}}
func.func private @spaces(memref<8xf32, #other.space>)
// expected-error @below {{with no body, it cannot be public}}
func.func @declared()

// -----

func.func @other_ops(%m: memref<4xf32>, %x: f32) {
  // expected-error @below {{--lower-affine}}
  affine.for %i = 0 to 4 {
  }
  // expected-error @below {{did you mean 'arith.addf'}}
  %2 = arith.adddf %x, %x : f32
  return
}

// -----

func.func @casts(%n: i32) {
  // expected-error @below {{--reconcile-unrealized-casts}}
  %0 = builtin.unrealized_conversion_cast %n : i32 to index
  // expected-error @below {{it needs a GPU chip}}
  %1 = gpu.thread_id x
  return
}

// -----

func.func @arithmetic(%x: f32, %n: i32, %v: vector<2xi32>, %s: f8E4M3FN) {
  // expected-error @below {{must be a signless integer or index}}
  %0 = arith.addi %x, %x : f32
  // expected-error @below {{must be wider than i32}}
  %1 = arith.extsi %n : i32 to i16
  // expected-error @below {{differ in shape}}
  %2 = arith.sitofp %v : vector<2xi32> to f32
  // expected-error @below {{one side must be index}}
  %3 = arith.index_cast %n : i32 to i64
  // expected-error @below {{there is no case 'lt'}}
  %4 = arith.cmpi lt, %n, %n : i32
  // expected-error @below {{must be signless}}
  %5 = arith.constant 1 : ui8
  // expected-error @below {{the scale must be f8E8M0FNU}}
  %7 = arith.scaling_extf %s, %s : f8E4M3FN, f8E4M3FN to f32
  // expected-error @below {{for vector<2xi32> it gives vector<2xi1>, not i1}}
  %8:2 = arith.addui_extended %v, %v : vector<2xi32>, i1
  return
}

// -----

func.func @maps(%i: index) {
  // expected-error @below {{the map has 2 dimensions, not 1}}
  %0 = affine.apply affine_map<(a, b) -> (a)>(%i)
  // expected-error @below {{must hold only constants and symbols}}
  %1 = affine.apply affine_map<(a) -> (a * a)>(%i)
  // expected-error @below {{the right side of 'mod' must be positive}}
  %2 = affine.apply affine_map<(a) -> (a mod 0)>(%i)
  // expected-error @below {{no dimension or symbol 'b'}}
  %3 = affine.min affine_map<(a) -> (b)>(%i)
  return
}

// -----

func.func private @takes_index(index)

func.func @calls(%n: i32) -> f32 {
  // expected-error @below {{the callee takes index, not i32}}
  call @takes_index(%n) : (i32) -> ()
  // expected-error @below {{@take_index is not defined}}
  call @take_index() : () -> ()
  // expected-error @below {{the function returns f32, not i32}}
  return %n : i32
}

// -----

func.func @no_terminator(%n: i32) {
  // expected-error @below {{end it with an op such as func.return}}
  %0 = arith.addi %n, %n : i32
}

// -----

func.func @regions(%c: i1, %i: index, %x: f32) {
  // expected-error @below {{it needs an else region}}
  %0 = scf.if %c -> f32 {
    scf.yield %x : f32
  }
  %1 = scf.for %j = %i to %i step %i iter_args(%y = %x) -> f32 {
    // expected-error @below {{scf.for needs it to give f32, not index}}
    scf.yield %j : index
  }
  scf.if %c {
    // expected-error @below {{must end with scf.yield}}
    llvm.return
  }
  scf.while : () -> () {
    // expected-error @below {{must end with scf.condition}}
    scf.yield
  } do {
    scf.yield
  }
  // expected-error @below {{the case 1 is there twice}}
  scf.index_switch %i case 1 {} case 1 {} default {}
  // expected-error @below {{directly inside an op of scf}}
  scf.yield
}

// -----

func.func @out_of_its_region(%c: i1, %x: f32) -> f32 {
  scf.if %c {
    %inner = arith.negf %x : f32
  }
  // expected-error @below {{%inner is not defined}}
  return %inner : f32
}

// -----

func.func @own_result(%c: i1, %x: f32) {
  %0 = scf.if %c -> f32 {
    // expected-error @below {{%0 is not defined on every path}}
    scf.yield %0 : f32
  } else {
    scf.yield %x : f32
  }
  return
}

// -----

func.func @shadowed(%c: i1, %x: f32) {
  scf.if %c {
    // expected-error @below {{%x is defined twice}}
    %x = arith.constant 1.0 : f32
  }
  return
}

// -----

// expected-error @below {{of static shape}}
memref.global @dynamic : memref<?xf32>

func.func @memrefs(%m: memref<4x8xf32>, %i: index, %n: i32) {
  // expected-error @below {{has 2 dimensions, so it takes as many indices, not 1}}
  %0 = memref.load %m[%i] : memref<4x8xf32>
  // expected-error @below {{%n has the type i32, but is used here as f32}}
  memref.store %n, %m[%i, %i] : memref<4x8xf32>
  // expected-error @below {{takes 1 size, one for each '?', not 0}}
  %1 = memref.alloca() : memref<?xf32>
  // expected-error @below {{its lists give memref<2x2xf32, strided<[8, 1], offset: 9>>}}
  %2 = memref.subview %m[1, 1] [2, 2] [1, 1] : memref<4x8xf32> to memref<2x2xf32>
  // expected-error @below {{runs past dimension 0}}
  %3 = memref.subview %m[3, 0] [2, 8] [1, 1] : memref<4x8xf32> to memref<2x8xf32, strided<[8, 1], offset: 24>>
  // expected-error @below {{differ in shape}}
  %4 = memref.cast %m : memref<4x8xf32> to memref<?x7xf32>
  // expected-error @below {{3 is no power of two}}
  %5 = memref.assume_alignment %m, 3 : memref<4x8xf32>
  // expected-error @below {{@absent is not defined}}
  %6 = memref.get_global @absent : memref<f32>
  // expected-error @below {{the layout has 1 dimension, but the memref has 2}}
  %7 = memref.cast %m : memref<4x8xf32> to memref<4x8xf32, strided<[1]>>
  return
}

// -----

func.func @vectors(%v: vector<4xf32>, %m: memref<8xf32, strided<[2]>>, %i: index) {
  // expected-error @below {{vector<4xf32> has no lane 4}}
  %0 = vector.extract %v[4] : f32 from vector<4xf32>
  // expected-error @below {{the last stride}}
  %1 = vector.load %m[%i] : memref<8xf32, strided<[2]>>, vector<4xf32>
  // expected-error @below {{'xor' combines integers, not f32}}
  %2 = vector.reduction <xor>, %v : vector<4xf32> into f32
  // expected-error @below {{differ in size}}
  %3 = vector.bitcast %v : vector<4xf32> to vector<3xi32>
  // expected-error @below {{have no lane 8}}
  %4 = vector.shuffle %v, %v [8] : vector<4xf32>, vector<4xf32>
  // expected-error @below {{does not fit}}
  %5 = vector.extract_strided_slice %v {offsets = [3], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  return
}

// -----

gpu.module @kernels [#nvvm.target<chip = "sm_90">] {
  // expected-error @below {{a kernel returns nothing}}
  gpu.func @returns(%x: f32) -> f32 kernel {
    gpu.return %x : f32
  }
  // expected-error @below {{its workgroup memory cannot be in #gpu.address_space<private>}}
  gpu.func @memory() workgroup(%m: memref<4xf32, #gpu.address_space<private>>) {
    // expected-error @below {{directly inside a func.func}}
    func.return
  }
}

// -----

gpu.module @kernels [#nvvm.target<chip = "sm_90">] {
  gpu.func @widths(%x: f32, %by: i32) kernel {
    %c64 = arith.constant 64 : i32
    // expected-error @below {{has 32 lanes, so the width cannot be 64}}
    %0:2 = gpu.shuffle xor %x, %by, %c64 : f32
    // expected-error @below {{the cluster spans 64 lanes}}
    %1 = gpu.subgroup_reduce add %x cluster(size = 32, stride = 2) : (f32) -> f32
    gpu.return
  }
}

// -----

func.func @index_widths(%m: memref<4xindex>, %v: vector<2xindex>) {
  // expected-error @below {{a memref's elements cannot change their width, and index is i64}}
  %0 = arith.index_cast %m : memref<4xindex> to memref<4xi32>
  // expected-error @below {{differ in size}}
  %1 = vector.bitcast %v : vector<2xindex> to vector<2xi32>
  return
}

// -----

// expected-error @below {{gives index 16 bits, and only 32 and 64 are taken}}
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 16 : i32>} {
  func.func private @f(index)
}

// -----

gpu.module @large [#rocdl.target<chip = "gfx942">] {
  // expected-warning @below {{it cannot be launched: it has 2048 threads}}
  gpu.func @k() kernel attributes {known_block_size = array<i32: 32, 32, 2>} {
    gpu.return
  }
}

// -----

func.func @modes(%x: f64) {
  // expected-error @below {{f64 cannot be rounded upward here}}
  %0 = arith.addf %x, %x upward : f64
  return
}
