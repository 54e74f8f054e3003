// updatePlainly with NEON. It keeps 64 sums in registers through all the changes.

#include "go_asm.h"
#include "textflag.h"

// Go's assembler lacks these instructions. Each takes the numbers of its registers, the result's last.
#define INSTRUCTION(code, m, n, d) WORD $(code | (m)<<16 | (n)<<5 | (d))
#define USUBL_B8(m, n, d)   INSTRUCTION(0x2e202000, m, n, d)
#define USUBL2_B16(m, n, d) INSTRUCTION(0x6e202000, m, n, d)
#define SMAX_H8(m, n, d)    INSTRUCTION(0x4e606400, m, n, d)
#define SMIN_H8(m, n, d)    INSTRUCTION(0x4e606c00, m, n, d)
#define MUL_H8(m, n, d)     INSTRUCTION(0x4e609c00, m, n, d)
#define SMLAL_H4(m, n, d)   INSTRUCTION(0x0e608000, m, n, d)
#define SMLAL2_H8(m, n, d)  INSTRUCTION(0x4e608000, m, n, d)

// V16 to V19 hold the row to turn on, and V20 to V23 the row to turn off.
#define CHANGE(i, low, high) \
	USUBL_B8(20+i, 16+i, 24)     \
	USUBL2_B16(20+i, 16+i, 25)   \
	VADD V24.H8, low.H8, low.H8  \
	VADD V25.H8, high.H8, high.H8

// V16 to V23 hold the weights, V26 zero, V27 hiddenOne, and V28 to V31 parts of the total.
#define WEIGH(i) \
	SMAX_H8(26, i, i)             \
	SMIN_H8(27, i, i)             \
	MUL_H8(i, 16+i, 16+i)         \
	SMLAL_H4(i, 16+i, 28+(i&1))   \
	SMLAL2_H8(i, 16+i, 30+(i&1))

TEXT ·update(SB), NOSPLIT, $0-52
	MOVD s+0(FP), R0
	MOVD rows+8(FP), R1
	MOVD changes_base+16(FP), R2
	MOVD changes_len+24(FP), R3
	MOVD weights+40(FP), R4
	MOVD $const_hiddenOne, R5
	VDUP R5, V27.H8
	VEOR V26.B16, V26.B16, V26.B16
	VMOV V26.B16, V28.B16
	VMOV V26.B16, V29.B16
	VMOV V26.B16, V30.B16
	VMOV V26.B16, V31.B16
	MOVD $const_width, R5
	ADD  R5, R1, R6

units:
	ADD  $64, R0, R7
	VLD1 (R0), [V0.H8, V1.H8, V2.H8, V3.H8]
	VLD1 (R7), [V4.H8, V5.H8, V6.H8, V7.H8]
	MOVD R2, R7
	MOVD R3, R8

change:
	MOVHU change_on(R7), R9
	MOVHU change_off(R7), R10
	MADD  R5, R1, R9, R9
	MADD  R5, R1, R10, R10
	VLD1  (R9), [V16.B16, V17.B16, V18.B16, V19.B16]
	VLD1  (R10), [V20.B16, V21.B16, V22.B16, V23.B16]
	CHANGE(0, V0, V1)
	CHANGE(1, V2, V3)
	CHANGE(2, V4, V5)
	CHANGE(3, V6, V7)
	ADD   $change__size, R7
	SUBS  $1, R8
	BGT   change

	VST1.P [V0.H8, V1.H8, V2.H8, V3.H8], 64(R0)
	VST1.P [V4.H8, V5.H8, V6.H8, V7.H8], 64(R0)
	VLD1.P 64(R4), [V16.H8, V17.H8, V18.H8, V19.H8]
	VLD1.P 64(R4), [V20.H8, V21.H8, V22.H8, V23.H8]
	WEIGH(0)
	WEIGH(1)
	WEIGH(2)
	WEIGH(3)
	WEIGH(4)
	WEIGH(5)
	WEIGH(6)
	WEIGH(7)
	ADD    $64, R1
	CMP    R6, R1
	BLO    units

	VADD  V29.S4, V28.S4, V28.S4
	VADD  V31.S4, V30.S4, V30.S4
	VADD  V30.S4, V28.S4, V28.S4
	VADDV V28.S4, V28
	VMOV  V28.S[0], R0
	MOVW  R0, ret+48(FP)
	RET
