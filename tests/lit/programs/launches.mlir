// RUN: gpu-translate --strict %s --target sm_80 --run | FileCheck %s
// RUN: gpu-translate --strict %s --target gfx942 --run | FileCheck %s
// RUN: gpu-translate --strict %s --target gfx1100 --run | FileCheck %s
// RUN: gpu-translate --strict %s --target host --device-target gfx942 --emit obj -o %t.o

func.func private @twice(%x: i32) -> i32 {
  %0 = arith.addi %x, %x : i32
  return %0 : i32
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %c70 = arith.constant 70 : index
  %seven = arith.constant 7 : i32
  %device = arith.constant 0 : i32
  gpu.set_default_device %device
  %host = memref.alloc() : memref<8xi32>

  %start = gpu.wait async
  %data, %allocated = gpu.alloc async [%start] () : memref<8xi32>
  %filled = gpu.memset async [%allocated] %data, %seven : memref<8xi32>, i32
  %other = gpu.wait async
  %ran = gpu.launch async [%other, %filled] blocks(%bx, %by, %bz) in (%gx = %c2, %gy = %c1, %gz = %c1)
                                            threads(%tx, %ty, %tz) in (%sx = %c4, %sy = %c1, %sz = %c1) {
    %first = arith.muli %bx, %sx : index
    %i = arith.addi %first, %tx : index
    %number = arith.index_cast %i : index to i32
    %doubled = func.call @twice(%number) : (i32) -> i32
    %old = memref.load %data[%i] : memref<8xi32>
    %new = arith.addi %old, %doubled : i32
    memref.store %new, %data[%i] : memref<8xi32>
    gpu.terminator
  }
  %copied = gpu.memcpy async [%ran] %host, %data : memref<8xi32>, memref<8xi32>
  %freed = gpu.dealloc async [%copied] %data : memref<8xi32>
  gpu.wait [%freed]
  // CHECK: ( 7, 9, 11, 13, 15, 17, 19, 21 )
  %0 = vector.load %host[%c0] : memref<8xi32>, vector<8xi32>
  vector.print %0 : vector<8xi32>

  // The block's last subgroup lacks lanes on every chip.
  %any = memref.cast %host : memref<8xi32> to memref<*xi32>
  gpu.host_register %any : memref<*xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
             threads(%tx, %ty, %tz) in (%sx = %c70, %sy = %c1, %sz = %c1) {
    %number = arith.index_cast %tx : index to i32
    %sum = gpu.all_reduce add %number uniform {} : (i32) -> i32
    %most = gpu.all_reduce %number {
    ^bb0(%a: i32, %b: i32):
      %greater = arith.maxsi %a, %b : i32
      gpu.yield %greater : i32
    } : (i32) -> i32
    %rotated, %valid = gpu.rotate %number, 3, 4 : i32
    %leader = gpu.subgroup_broadcast %number, first_active_lane : i32
    %five = arith.constant 5 : i32
    %fifth = gpu.subgroup_broadcast %number, specific_lane %five : i32
    %is_reporter = arith.cmpi eq, %tx, %c2 : index
    scf.if %is_reporter {
      %found = vector.from_elements %sum, %most, %rotated, %leader, %fifth : vector<5xi32>
      vector.store %found, %host[%c0] : memref<8xi32>, vector<5xi32>
      // CHECK-NEXT: ( 2415, 69, 1, 0, 5 )
      vector.print %found : vector<5xi32>
    }
    gpu.terminator
  }
  gpu.host_unregister %any : memref<*xi32>
  // CHECK-NEXT: ( 2415, 69, 1, 0, 5, 17, 19, 21 )
  %1 = vector.load %host[%c0] : memref<8xi32>, vector<8xi32>
  vector.print %1 : vector<8xi32>
  memref.dealloc %host : memref<8xi32>
  return
}
