// target: gfx950
//
// Quantise f32 to MXFP4. Each work-item turns a block of 32 values into 32 E2M1 elements and one E8M0 scale.
// The scale is 2^(floor(log2(largest magnitude)) - 2), since E2M1's largest exponent is 2. A block that holds
// an infinity or a NaN gets the NaN scale, 255. A row-major matrix comes out as scaled_mfma.mlir reads it.
//
// The host supplies:
//   launch     ceil(blocks / 256) work-groups of 256 work-items
//   values     32 * blocks f32, 16-byte aligned
//   elements   room for 16 * blocks bytes, 4-byte aligned: two elements to a byte, the first in the low half
//   scales     room for one byte per block
//   blocks     the number of blocks, below 2^31
//
// This kernel assembles with llvm-mc, but has not run on hardware.

llvm.func @mxfp4_quantise(%values: !llvm.ptr<1>, %elements: !llvm.ptr<1>, %scales: !llvm.ptr<1>, %blocks: i32)
    attributes {rocdl.kernel, rocdl.reqd_work_group_size = array<i32: 256, 1, 1>,
                rocdl.flat_work_group_size = "256,256"} {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %one = llvm.mlir.constant(1 : i32) : i32
  %group_size = llvm.mlir.constant(256 : i32) : i32
  %item = rocdl.workitem.id.x : i32
  %group = rocdl.workgroup.id.x : i32
  %group_start = llvm.mul %group, %group_size : i32
  %block = llvm.add %group_start, %item : i32
  %in_range = llvm.icmp "ult" %block, %blocks : i32
  llvm.cond_br %in_range, ^choose_scale, ^exit

^choose_scale:
  // Without their signs, floats are ordered as their bits are, with infinities and NaNs on top.
  %source = llvm.getelementptr %values[%block] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, !llvm.array<32 x f32>
  %bits = llvm.load %source {alignment = 16 : i64} : !llvm.ptr<1> -> vector<32xi32>
  %all_but_sign = llvm.mlir.constant(dense<0x7FFFFFFF> : vector<32xi32>) : vector<32xi32>
  %magnitudes = llvm.and %bits, %all_but_sign : vector<32xi32>
  %largest = "llvm.intr.vector.reduce.umax"(%magnitudes) : (vector<32xi32>) -> i32

  // E8M0 is an f32's exponent field, with the same bias.
  %mantissa_bits = llvm.mlir.constant(23 : i32) : i32
  %e2m1_exponent = llvm.mlir.constant(2 : i32) : i32
  %nan_code = llvm.mlir.constant(255 : i32) : i32
  %exponent = llvm.lshr %largest, %mantissa_bits : i32
  %finite_code = llvm.intr.usub.sat(%exponent, %e2m1_exponent) : (i32, i32) -> i32
  %is_finite = llvm.icmp "ne" %exponent, %nan_code : i32
  %code = llvm.select %is_finite, %finite_code, %nan_code : i1, i32
  %scale_byte = llvm.trunc %code : i32 to i8
  %scale_address = llvm.getelementptr %scales[%block] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i8
  llvm.store %scale_byte, %scale_address : i8, !llvm.ptr<1>

  // The conversion divides by an f32, of which it reads only the exponent field.
  %scale_bits = llvm.shl %code, %mantissa_bits : i32
  %scale = llvm.bitcast %scale_bits : i32 to f32
  %words = llvm.getelementptr %elements[%block] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, !llvm.array<4 x i32>
  llvm.br ^convert(%zero : i32)

// Eight values make a word. Each conversion fills one byte of it and keeps the other three.
^convert(%word: i32):
  %eight_address = llvm.getelementptr %source[%word] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, !llvm.array<8 x f32>
  %eight = llvm.load %eight_address {alignment = 16 : i64} : !llvm.ptr<1> -> !llvm.array<8 x f32>
  %x0 = llvm.extractvalue %eight[0] : !llvm.array<8 x f32>
  %x1 = llvm.extractvalue %eight[1] : !llvm.array<8 x f32>
  %x2 = llvm.extractvalue %eight[2] : !llvm.array<8 x f32>
  %x3 = llvm.extractvalue %eight[3] : !llvm.array<8 x f32>
  %x4 = llvm.extractvalue %eight[4] : !llvm.array<8 x f32>
  %x5 = llvm.extractvalue %eight[5] : !llvm.array<8 x f32>
  %x6 = llvm.extractvalue %eight[6] : !llvm.array<8 x f32>
  %x7 = llvm.extractvalue %eight[7] : !llvm.array<8 x f32>
  %one_byte = rocdl.cvt.scalef32.pk.fp4.f32 %x0, %x1, %scale -> %zero[0] : i32
  %two_bytes = rocdl.cvt.scalef32.pk.fp4.f32 %x2, %x3, %scale -> %one_byte[1] : i32
  %three_bytes = rocdl.cvt.scalef32.pk.fp4.f32 %x4, %x5, %scale -> %two_bytes[2] : i32
  %packed = rocdl.cvt.scalef32.pk.fp4.f32 %x6, %x7, %scale -> %three_bytes[3] : i32
  %word_address = llvm.getelementptr %words[%word] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i32
  llvm.store %packed, %word_address : i32, !llvm.ptr<1>

  %words_per_block = llvm.mlir.constant(4 : i32) : i32
  %next_word = llvm.add %word, %one : i32
  %more_words = llvm.icmp "ult" %next_word, %words_per_block : i32
  llvm.cond_br %more_words, ^convert(%next_word : i32), ^exit

^exit:
  llvm.return
}
