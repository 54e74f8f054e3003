// Package wasm rearranges a program from Go's linker, so that less of it has to be downloaded before it starts.
// It knows the layout that cmd/link writes, and is not for other WebAssembly files.
package wasm

import (
	"encoding/binary"
	"slices"
)

const header = "\x00asm\x01\x00\x00\x00"

// The sections, in the order of a file.
const (
	customSection = iota
	typeSection
	importSection
	functionSection
	tableSection
	memorySection
	globalSection
	exportSection
	_
	elementSection
	codeSection
	dataSection
)

// The instructions that this package reads or writes.
const (
	opEnd          = 0x0b
	opCall         = 0x10
	opCallIndirect = 0x11
	opLocalGet     = 0x20
	opI32Const     = 0x41
	opI64Const     = 0x42
)

// A Module is a linked program.
type Module struct {
	sections  [dataSection + 1][]byte
	imports   []string   // of functions, whose indexes come first
	functions []function // the program's own
	memory    []byte     // as it is at the start
}

type function struct {
	name string // with "_" for any sign but the dot
	// ordinary is false for a few of the runtime's, which have other parameters.
	ordinary bool
	body     []byte
}

// A reader takes values off the front of a section.
type reader []byte

func (r *reader) take(length int) (taken []byte) {
	taken, *r = (*r)[:length], (*r)[length:]
	return taken
}

func (r *reader) number() int {
	n, length := binary.Uvarint(*r)
	r.take(length)
	return int(n)
}

func (r *reader) bytes() []byte { return r.take(r.number()) }

// Read reads a program. If it was linked with -s, its functions have no names.
func Read(program []byte) *Module {
	m := new(Module)
	var names reader
	for r := reader(program[len(header):]); len(r) > 0; {
		id, section := r.number(), reader(r.bytes())
		if m.sections[id] = section; id == customSection && string(section.bytes()) == "name" {
			section.number()
			names = section.bytes()
		}
	}
	r := reader(m.sections[importSection])
	for range r.number() {
		r.bytes()
		m.imports = append(m.imports, string(r.bytes()))
		r.take(2)
	}
	types, code := reader(m.sections[functionSection]), reader(m.sections[codeSection])
	code.number()
	for range types.number() {
		m.functions = append(m.functions, function{ordinary: types.number() == 0, body: code.bytes()})
	}
	if names != nil {
		for range names.number() {
			index := names.number()
			m.functions[index-len(m.imports)].name = string(names.bytes())
		}
	}
	r = m.sections[dataSection]
	for range r.number() {
		r.take(2)
		address := r.number()
		r.take(1)
		data := r.bytes()
		m.memory = append(m.memory, make([]byte, max(0, address+len(data)-len(m.memory)))...)
		copy(m.memory[address:], data)
	}
	return m
}

// Bytes returns the program without its names, and with its memory as one segment. The linker cuts that into up to
// 100,000 to leave the zeros out, but their addresses take 5% of the compressed file, and the zeros next to nothing.
func (m *Module) Bytes() []byte {
	return m.file(m.sections, m.functions, [][]byte{segment(0, sized(m.memory))})
}

func (m *Module) file(sections [dataSection + 1][]byte, functions []function, data [][]byte) []byte {
	bodies := make([][]byte, len(functions))
	for i, f := range functions {
		bodies[i] = sized(f.body)
	}
	sections[codeSection], sections[dataSection] = list(bodies), list(data)
	file := []byte(header)
	for id := typeSection; id <= dataSection; id++ {
		if sections[id] != nil {
			file = append(append(file, byte(id)), sized(sections[id])...)
		}
	}
	return file
}

func number(n int) []byte { return binary.AppendUvarint(nil, uint64(n)) }

func sized(content []byte) []byte { return append(number(len(content)), content...) }

func list(items [][]byte) []byte { return append(number(len(items)), slices.Concat(items...)...) }

// extended returns a list with more items.
func extended(section reader, items [][]byte) []byte {
	count := section.number()
	return slices.Concat(number(count+len(items)), section, slices.Concat(items...))
}

// constant returns the instruction that pushes a number, which is signed there.
func constant(n int) []byte {
	code := append([]byte{opI32Const}, number(n)...)
	if last := len(code) - 1; code[last]&0x40 != 0 {
		code[last] |= 0x80
		code = append(code, 0)
	}
	return code
}

// segment puts some content at a place in the memory, or in the table.
func segment(place int, content []byte) []byte {
	return slices.Concat([]byte{0}, constant(place), []byte{opEnd}, content)
}
