package pgn

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/autrait/autrait/chess"
)

// An EPD is a line of Extended Position Description, the format of test suites and
// opening books: a position, and operations that say something of it.
//
// A [Reader] takes such lines too, each as a game with no moves whose first comment
// holds the operations.
type EPD struct {
	Position   chess.Position // with the counters of the operations hmvc and fmvn
	Operations []Operation    // all the others, in order
}

// An Operation is an opcode, such as bm for the best moves, and its operands
// without their quotes.
type Operation struct {
	Opcode   string
	Operands []string
}

// epdToken matches a quoted operand, a semicolon or a word.
var epdToken = regexp.MustCompile(`"((?:[^"\\]|\\.)*)"|;|[^\s;]+`)

// ParseEPD reads a line of EPD, or a FEN. The error is a [*chess.PositionError].
func ParseEPD(line string) (EPD, error) {
	pos, err := chess.ParseFEN(line)
	if err != nil {
		return EPD{}, err
	}
	e := EPD{Position: pos}
	_, operations := chess.CutEPD(line)
	open := false
	for _, token := range epdToken.FindAllStringSubmatch(operations, -1) {
		text := token[0]
		if token[1] != "" || text == `""` {
			text = unescapeTag(token[1])
		}
		if token[0] == ";" {
			open = false
		} else if open {
			last := &e.Operations[len(e.Operations)-1]
			last.Operands = append(last.Operands, text)
		} else {
			e.Operations, open = append(e.Operations, Operation{Opcode: token[0]}), true
		}
	}
	e.Operations = slices.DeleteFunc(e.Operations, func(o Operation) bool { return o.Opcode == "hmvc" || o.Opcode == "fmvn" })
	return e, nil
}

// Operands returns those of the first operation with this opcode.
func (e EPD) Operands(opcode string) (operands []string, ok bool) {
	for _, o := range e.Operations {
		if o.Opcode == opcode {
			return o.Operands, true
		}
	}
	return nil, false
}

// Moves reads the operands of an opcode as moves: a line of play for pv, and for any
// other, such as bm or am, alternatives in the position. The error is a [*chess.MoveError].
func (e EPD) Moves(opcode string) ([]chess.Move, error) {
	var moves []chess.Move
	operands, _ := e.Operands(opcode)
	for _, text := range operands {
		move, err := e.Position.ParseSAN(strings.TrimSuffix(text, ","), chess.English)
		if err != nil {
			return nil, err
		}
		if moves = append(moves, move); opcode == "pv" {
			e.Position = e.Position.PlayUnchecked(move)
		}
	}
	return moves, nil
}

// textOpcode matches the opcodes whose operands are always quoted.
var textOpcode = regexp.MustCompile(`^(?:id|eco|nic|[cv]\d)$`)

// String returns the line. It has hmvc and fmvn only where they are not 0 and 1.
func (e EPD) String() string {
	fen, _ := e.Position.MarshalText()
	words := strings.Fields(string(fen))
	words = words[:min(len(words), 4)]
	operations := slices.Clone(e.Operations)
	if n := e.Position.HalfMoveClock(); n > 0 {
		operations = append(operations, Operation{"hmvc", []string{strconv.Itoa(n)}})
	}
	if n := e.Position.MoveNumber(); n > 1 {
		operations = append(operations, Operation{"fmvn", []string{strconv.Itoa(n)}})
	}
	for _, o := range operations {
		words = append(words, o.Opcode)
		for _, operand := range o.Operands {
			operand = withoutControls(operand)
			if operand == "" || strings.ContainsAny(operand, ` ;"`) || textOpcode.MatchString(o.Opcode) {
				operand = `"` + tagEscaper.Replace(operand) + `"`
			}
			words = append(words, operand)
		}
		words[len(words)-1] += ";"
	}
	return strings.Join(words, " ")
}
