package main

import (
	"encoding/binary"
	"slices"
)

// The parts of the WebAssembly format that joinData needs.
const (
	headerSize  = 8
	dataSection = 11
	i32Const    = 0x41
	end         = 0x0b
)

// joinData rewrites the initial memory of a program from Go's linker as one segment. The linker cuts it into
// up to 100,000 to leave the zeros out, but their addresses take 5% of the compressed file, and the zeros next to nothing.
func joinData(program []byte) []byte {
	joined := slices.Clone(program[:headerSize])
	for rest := program[headerSize:]; len(rest) > 0; {
		id := rest[0]
		size, after := number(rest[1:])
		section := after[:size]
		if rest = after[size:]; id == dataSection {
			section = oneSegment(section)
		}
		joined = append(binary.AppendUvarint(append(joined, id), uint64(len(section))), section...)
	}
	return joined
}

// oneSegment takes segments of the form "0, i32.const ADDRESS, end, SIZE, BYTES".
func oneSegment(section []byte) []byte {
	var memory []byte
	count, rest := number(section)
	for range count {
		var address, size int
		address, rest = number(rest[2:])
		size, rest = number(rest[1:])
		memory = append(memory, make([]byte, max(0, address+size-len(memory)))...)
		copy(memory[address:], rest[:size])
		rest = rest[size:]
	}
	return append(binary.AppendUvarint([]byte{1, 0, i32Const, 0, end}, uint64(len(memory))), memory...)
}

func number(data []byte) (value int, rest []byte) {
	n, length := binary.Uvarint(data)
	return int(n), data[length:]
}
