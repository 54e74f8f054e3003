// The functions of kernels.go, with AVX-512. Slices hold whole blocks, and there is at least one input.

#include "go_asm.h"
#include "textflag.h"

#define EACH_OF_4(STEP) STEP(0, Z0); STEP(1, Z1); STEP(2, Z2); STEP(3, Z3)
#define EACH_OF_8(STEP) EACH_OF_4(STEP); STEP(4, Z4); STEP(5, Z5); STEP(6, Z6); STEP(7, Z7)

#define CLEAR(i, sum) VPXORD sum, sum, sum

#define SUM(i, sum) \
	VPMOVZXBW (32*i)(BX)(R10*1), Z8 \
	VPADDW    Z8, sum, sum

// Z13 holds the sum that stands for 0, Z14 hiddenOne, and Z15 the total.
#define ACTIVATE(i, sum) \
	VPSUBUSW Z13, sum, sum       \
	VPMINUW  Z14, sum, sum       \
	VPMOVWB  sum, (32*i)(AX)     \
	VPMULLW  (64*i)(DX), sum, Z8 \
	VPMADDWD sum, Z8, Z8         \
	VPADDD   Z8, Z15, Z15

TEXT ·forwardAVX512(SB), NOSPLIT, $0-100
	MOVQ         levels_base+0(FP), AX
	MOVQ         levels_len+8(FP), R8
	MOVQ         hidden_base+24(FP), BX
	MOVQ         inputs_base+48(FP), SI
	MOVQ         inputs_len+56(FP), DI
	MOVQ         output_base+72(FP), DX
	IMUL3Q       $const_hiddenZero, DI, CX
	VPBROADCASTW CX, Z13
	MOVQ         $const_hiddenOne, CX
	VPBROADCASTW CX, Z14
	VPXORD       Z15, Z15, Z15
	MOVQ         R8, R9

chunk:
	EACH_OF_8(CLEAR)
	XORQ CX, CX

input:
	MOVWQZX (SI)(CX*2), R10
	IMULQ   R8, R10
	EACH_OF_8(SUM)
	INCQ    CX
	CMPQ    CX, DI
	JLT     input

	EACH_OF_8(ACTIVATE)
	ADDQ $const_sumChunk, AX
	ADDQ $const_sumChunk, BX
	ADDQ $(2*const_sumChunk), DX
	SUBQ $const_sumChunk, R9
	JGT  chunk

	VEXTRACTI64X4 $1, Z15, Y0
	VPADDD        Y0, Y15, Y0
	VEXTRACTI128  $1, Y0, X1
	VPADDD        X1, X0, X0
	VPHADDD       X0, X0, X0
	VPHADDD       X0, X0, X0
	VMOVD         X0, AX
	MOVL          AX, total+96(FP)
	VZEROUPPER
	RET

// Z13 holds the slope, and Z14 hiddenOne.
#define SHARE(i, share) \
	VPMOVZXBD (16*i)(BX), Z8     \
	VPCMPGTD  Z8, Z14, K1        \
	VCVTDQ2PS Z8, Z8             \
	VMULPS    Z8, Z13, share     \
	VMULPS    Z8, share, Z8      \
	VADDPS    (64*i)(DX), Z8, Z8 \
	VMOVUPS   Z8, (64*i)(DX)     \
	VMULPS.Z  (64*i)(CX), share, K1, share

#define SPREAD(i, share) \
	VADDPS  (64*i)(R10), share, Z8 \
	VMOVUPS Z8, (64*i)(R10)

TEXT ·backwardAVX512(SB), NOSPLIT, $0-76
	MOVQ         hiddenGradients_base+0(FP), AX
	MOVQ         inputs_base+24(FP), SI
	MOVQ         inputs_len+32(FP), DI
	MOVQ         levels+48(FP), BX
	MOVQ         output+56(FP), CX
	MOVQ         outputGradients+64(FP), DX
	VBROADCASTSS slope+72(FP), Z13
	MOVQ         $const_hiddenOne, R10
	VPBROADCASTD R10, Z14
	EACH_OF_4(SHARE)

input:
	MOVWQZX -2(SI)(DI*2), R10
	IMUL3Q  $(4*const_block), R10, R10
	ADDQ    AX, R10
	EACH_OF_4(SPREAD)
	DECQ    DI
	JGT     input
	VZEROUPPER
	RET

TEXT ·addAVX512(SB), NOSPLIT, $0-48
	MOVQ sums_base+0(FP), AX
	MOVQ sums_len+8(FP), DI
	MOVQ terms_base+24(FP), BX
	XORQ R8, R8

next:
	VMOVUPS (AX)(R8*4), Z0
	VADDPS  (BX)(R8*4), Z0, Z0
	VMOVUPS Z0, (AX)(R8*4)
	ADDQ    $16, R8
	CMPQ    R8, DI
	JLT     next
	VZEROUPPER
	RET

#define FACTOR(i, factor) VBROADCASTSS (4*i)(SI), factor

TEXT ·descendAVX512(SB), NOSPLIT, $0-104
	MOVQ   values_base+0(FP), AX
	MOVQ   values_len+8(FP), DI
	MOVQ   means_base+24(FP), BX
	MOVQ   squares_base+48(FP), CX
	MOVQ   gradients_base+72(FP), DX
	MOVQ   factors+96(FP), SI
	EACH_OF_4(FACTOR)
	FACTOR(4, Z4)
	FACTOR(5, Z5)
	FACTOR(6, Z6)
	VPXORD Z7, Z7, Z7
	XORQ   R8, R8

next:
	VMOVUPS (DX)(R8*4), Z8
	VMOVUPS Z7, (DX)(R8*4)
	VMULPS  (BX)(R8*4), Z2, Z9
	VMULPS  Z8, Z3, Z10
	VADDPS  Z10, Z9, Z9
	VMOVUPS Z9, (BX)(R8*4)
	VMULPS  Z8, Z8, Z8
	VMULPS  Z8, Z5, Z8
	VMULPS  (CX)(R8*4), Z4, Z10
	VADDPS  Z10, Z8, Z8
	VMOVUPS Z8, (CX)(R8*4)
	VSQRTPS Z8, Z8
	VADDPS  Z6, Z8, Z8
	VMULPS  Z9, Z0, Z9
	VDIVPS  Z8, Z9, Z9
	VMULPS  (AX)(R8*4), Z1, Z10
	VSUBPS  Z9, Z10, Z10
	VMOVUPS Z10, (AX)(R8*4)
	ADDQ    $16, R8
	CMPQ    R8, DI
	JLT     next
	VZEROUPPER
	RET

// Z11 and Z12 hold the least and the most, Z13 hiddenOne and Z14 hiddenZero.
#define ROUND(i, zoned) \
	VMOVUPS   (64*i)(CX), Z8        \
	VSUBPS    Z8, Z11, zoned        \
	VSUBPS    Z8, Z12, Z9           \
	VMAXPS    (64*i)(BX), zoned, zoned \
	VMINPS    Z9, zoned, zoned      \
	VMOVUPS   zoned, (64*i)(BX)     \
	VADDPS    zoned, Z8, Z8         \
	VMULPS    Z13, Z8, Z8           \
	VCVTPS2DQ Z8, Z8                \
	VPADDD    Z14, Z8, Z8           \
	VPMOVDB   Z8, (16*i)(AX)

DATA roundFactors<>+0(SB)/4, $-0.9921875
DATA roundFactors<>+4(SB)/4, $0.9921875
DATA roundFactors<>+8(SB)/4, $128.0
DATA roundFactors<>+12(SB)/4, $const_hiddenZero
GLOBL roundFactors<>(SB), RODATA|NOPTR, $16

TEXT ·roundHiddenAVX512(SB), NOSPLIT, $0-24
	MOVQ stored+0(FP), AX
	MOVQ zoned+8(FP), BX
	MOVQ shared+16(FP), CX
	LEAQ roundFactors<>(SB), SI
	FACTOR(0, Z11)
	FACTOR(1, Z12)
	FACTOR(2, Z13)
	FACTOR(3, Z14)
	EACH_OF_4(ROUND)
	VZEROUPPER
	RET
