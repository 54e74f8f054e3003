// The functions of rows.go, sixteen units at a time. A row is 128 bytes.

#include "textflag.h"

// ADD adds 32 bytes of a row to its sum, negated if Y0 is all ones.
#define ADD(row, from, to) \
	VPXOR   from(row), Y0, Y1 \
	VPSUBQ  Y0, Y1, Y1        \
	VPADDQ  to(AX), Y1, Y1    \
	VMOVDQU Y1, to(AX)

TEXT ·addRowsAVX2(SB), NOSPLIT, $0-32
	MOVQ         sums+0(FP), AX
	MOVQ         first+8(FP), BX
	MOVQ         second+16(FP), CX
	MOVQ         sign+24(FP), DX
	SARQ         $63, DX
	VMOVQ        DX, X0
	VPBROADCASTQ X0, Y0
	ADD(BX, 0, 0)
	ADD(BX, 32, 32)
	ADD(BX, 64, 64)
	ADD(BX, 96, 96)
	ADD(CX, 0, 128)
	ADD(CX, 32, 160)
	ADD(CX, 64, 192)
	ADD(CX, 96, 224)
	VZEROUPPER
	RET

// WEIGH activates sixteen units, and adds their products to Y2 and Y3. Y0 holds
// laneZero and Y1 HiddenUnit. The high half of (x<<4)*(x<<3) is x*x >> hiddenBits.
#define WEIGH(at) \
	VMOVDQU  at(AX), Y4           \
	VPADDQ   at(BX), Y4, Y4       \
	VPSUBUSW Y0, Y4, Y4           \
	VPMINUW  Y1, Y4, Y4           \
	VPSLLW   $4, Y4, Y5           \
	VPSLLW   $3, Y4, Y4           \
	VPMULHUW Y5, Y4, Y4           \
	VPMADDWD at(CX), Y4, Y5       \
	VPADDD   Y5, Y2, Y2           \
	VPMADDWD (128+at)(CX), Y4, Y5 \
	VPADDD   Y5, Y3, Y3

TEXT ·weighAVX2(SB), NOSPLIT, $0-32
	MOVQ     sums+0(FP), AX
	MOVQ     bias+8(FP), BX
	MOVQ     weights+16(FP), CX
	VPCMPEQW Y0, Y0, Y0
	VPSLLW   $15, Y0, Y0
	VPSRLW   $6, Y0, Y1
	VPXOR    Y2, Y2, Y2
	VPXOR    Y3, Y3, Y3
	WEIGH(0)
	WEIGH(32)
	WEIGH(64)
	WEIGH(96)

	// Fold the eight parts of each total into one.
	VPHADDD      Y3, Y2, Y2
	VEXTRACTI128 $1, Y2, X3
	VPADDD       X3, X2, X2
	VPHADDD      X2, X2, X2
	VMOVD        X2, AX
	VPEXTRD      $1, X2, BX
	MOVL         AX, mid+24(FP)
	MOVL         BX, end+28(FP)
	VZEROUPPER
	RET
