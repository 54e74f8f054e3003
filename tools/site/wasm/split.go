package wasm

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"regexp"
	"slices"
)

// firstSlot is where Go's table of all its functions begins.
const firstSlot = 0x1000

// hook is the import that the first part calls, with 0, before each call into the rest. The runtime itself never passes 0.
const hook = "runtime.resetMemoryDataView"

// The kinds of import and export.
const (
	tableKind  = 1
	memoryKind = 2
	globalKind = 3
)

// Split cuts the program in two modules. The rest has the functions whose names are later, but for those that run when
// a package starts; and it has some embedded files, which only those functions may read. The first part has all else.
//
// Each has a stub for every function of the other, which calls it through the table. The rest imports the first part's
// exports as "first", and fills the table in as it is instantiated: the [hook] must see to that before it returns.
func (m *Module) Split(later func(name string) bool, files [][]byte) (first, rest []byte, _ error) {
	hookIndex := slices.Index(m.imports, hook)
	if hookIndex < 0 {
		return nil, nil, errors.New("the program does not import " + hook)
	}
	early, late, starting := slices.Clone(m.functions), slices.Clone(m.functions), m.starting()
	var slots [][]byte
	for i, f := range m.functions {
		switch {
		case !f.ordinary: // Both have it.
		case later(f.name) && !starting[i]:
			early[i].body = stub(i, slices.Concat(constant(0), []byte{opCall}, number(hookIndex)))
			slots = append(slots, segment(firstSlot+i, list([][]byte{number(len(m.imports) + i)})))
		default:
			late[i].body = stub(i, nil)
		}
	}
	memory := slices.Clone(m.memory)
	var data [][]byte
	for _, file := range files {
		// The linker leaves out a file that nothing reads.
		if address := bytes.Index(memory, file); address >= 0 {
			clear(memory[address : address+len(file)])
			data = append(data, segment(address, sized(file)))
		}
	}
	ofFirst, ofRest := m.sections, m.sections
	exports, imports := m.shared()
	ofFirst[exportSection], ofRest[importSection] = extended(m.sections[exportSection], exports), extended(m.sections[importSection], imports)
	ofRest[tableSection], ofRest[memorySection], ofRest[globalSection], ofRest[exportSection], ofRest[elementSection] = nil, nil, nil, nil, list(slots)
	return m.file(ofFirst, early, [][]byte{segment(0, sized(memory))}), m.file(ofRest, late, data), nil
}

// stub returns a body that runs some code, then passes its one parameter on to whatever is in a function's slot.
func stub(function int, before []byte) []byte {
	const noLocals, ordinaryType, theTable = 0, 0, 0
	return slices.Concat([]byte{noLocals}, before, []byte{opLocalGet, 0}, constant(firstSlot+function), []byte{opCallIndirect, ordinaryType, theTable, opEnd})
}

// shared returns the exports that the first part lacks, and the imports of the rest: the table, the memory and the globals.
func (m *Module) shared() (exports, imports [][]byte) {
	share := func(name string, kind byte, index int, description []byte) {
		exports = append(exports, slices.Concat(sized([]byte(name)), []byte{kind}, number(index)))
		imports = append(imports, slices.Concat(sized([]byte("first")), sized([]byte(name)), []byte{kind}, description))
	}
	share("table", tableKind, 0, m.sections[tableSection][1:])
	share("memory", memoryKind, 0, m.sections[memorySection][1:])
	globals := reader(m.sections[globalSection])
	for i := range globals.number() {
		share(fmt.Sprint("global", i), globalKind, i, globals.take(2))
		globals.take(3) // Each starts as zero.
	}
	return exports, imports
}

var initializer = regexp.MustCompile(`\.init(\.\d+)?$`)

// starting marks the initializers of packages, and all that they call by name or make a closure of.
// Bytes that only look like a call mark a function too many, which does no harm.
func (m *Module) starting() []bool {
	marked := make([]bool, len(m.functions))
	var mark func(i int)
	mark = func(i int) {
		if i < 0 || i >= len(marked) || marked[i] {
			return
		}
		marked[i] = true
		for _, call := range bytes.Split(m.functions[i].body, append(constant(0), opCall))[1:] {
			index, _ := binary.Uvarint(call)
			mark(int(index) - len(m.imports))
		}
		// The address of a closure's code is its slot, and 16 zero bits.
		for _, pushed := range bytes.Split(m.functions[i].body, []byte{opI64Const})[1:] {
			if address, _ := binary.Uvarint(pushed); address%(1<<16) == 0 {
				mark(int(address>>16) - firstSlot)
			}
		}
	}
	for i, f := range m.functions {
		if initializer.MatchString(f.name) {
			mark(i)
		}
	}
	return marked
}
