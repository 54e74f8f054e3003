// updatePlainly with AVX2. It keeps 128 sums in registers through all the changes.

#include "go_asm.h"
#include "textflag.h"

#define EACH(STEP) STEP(0, Y0); STEP(1, Y1); STEP(2, Y2); STEP(3, Y3); STEP(4, Y4); STEP(5, Y5); STEP(6, Y6); STEP(7, Y7)

#define LOAD(i, sum) VMOVDQU (32*i)(AX), sum

#define CHANGE(i, sum) \
	VPMOVZXBW (16*i)(R9), Y8  \
	VPMOVZXBW (16*i)(R10), Y9 \
	VPSUBW    Y9, Y8, Y8      \
	VPADDW    Y8, sum, sum

// Y12 holds the total, Y13 zero and Y14 hiddenOne.
#define WEIGH(i, sum) \
	VMOVDQU  sum, (32*i)(AX)     \
	VPMAXSW  Y13, sum, sum       \
	VPMINSW  Y14, sum, sum       \
	VPMULLW  (32*i)(DX), sum, Y8 \
	VPMADDWD sum, Y8, Y8         \
	VPADDD   Y8, Y12, Y12

TEXT ·updateAVX2(SB), NOSPLIT, $0-52
	MOVQ         s+0(FP), AX
	MOVQ         rows+8(FP), BX
	MOVQ         changes_base+16(FP), SI
	MOVQ         changes_len+24(FP), DI
	MOVQ         weights+40(FP), DX
	VPXOR        Y12, Y12, Y12
	VPXOR        Y13, Y13, Y13
	MOVQ         $const_hiddenOne, CX
	VMOVQ        CX, X14
	VPBROADCASTW X14, Y14
	LEAQ         const_width(BX), R8

units:
	EACH(LOAD)
	MOVQ DI, CX

change:
	MOVWQZX (change_on-change__size)(SI)(CX*change__size), R9
	MOVWQZX (change_off-change__size)(SI)(CX*change__size), R10
	IMUL3Q  $const_width, R9, R9
	IMUL3Q  $const_width, R10, R10
	ADDQ    BX, R9
	ADDQ    BX, R10
	EACH(CHANGE)
	DECQ    CX
	JGT     change

	EACH(WEIGH)
	ADDQ $256, AX
	ADDQ $256, DX
	ADDQ $128, BX
	CMPQ BX, R8
	JCS  units

	VEXTRACTI128 $1, Y12, X0
	VPADDD       X12, X0, X0
	VPSHUFD      $0x4e, X0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0xb1, X0, X1
	VPADDD       X1, X0, X0
	VMOVD        X0, AX
	MOVL         AX, ret+48(FP)
	VZEROUPPER
	RET
