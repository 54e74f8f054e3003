package service

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"reflect"
	"strings"

	"github.com/autrait/autrait/chess"
)

// DefaultBody is the size of the largest body, where an operation states no other.
const DefaultBody = 16 << 10

// An Operation is one use case, as the front ends see it.
type Operation struct {
	Name, Summary string
	// Method and Path are its HTTP route.
	Method, Path string
	Status       Status // of success
	// Params are those of the path and of the query, besides lang and notation.
	Params []string
	// Body and Answer are types of package wire, or nil. A body of bytes has the type []byte.
	Body, Answer reflect.Type
	Media        string // of the answer
	MaxBody      int64
	NeedsToken   bool
	// Slow operations count as heavy work, and give way to a shutdown.
	Slow bool
	// Promised operations are kept for good, with their messages: api/http.txt records them.
	// The others serve only the page and the terminal of the same release.
	Promised bool

	weighed bool // its cost grows with its body: see heavyWork
	call    func(context.Context, *Service, Caller, Input) (any, error)
}

// Input is a request, as it travels.
type Input struct {
	Params map[string]string
	Body   []byte
}

// A Reply is an answer, as it travels: JSON, or else a File.
type Reply struct {
	JSON []byte
	*File
	// Value is what the JSON encodes.
	Value any
}

// A File is an answer that is written as it is made. Write may fail before it has written anything, or part-way.
type File struct {
	Name  string // for a download; it holds no text from a user
	Write func(io.Writer) error
}

// Steps is an answer that comes as a line of JSON at a time. A writer that has a Flush method is flushed after each.
type Steps[T any] func(send func(T)) error

func (steps Steps[T]) file() *File {
	return &File{Write: func(w io.Writer) error {
		return steps(func(step T) {
			_ = json.NewEncoder(w).Encode(step) // a caller who has left ends the context
			if buffered, ok := w.(interface{ Flush() }); ok {
				buffered.Flush()
			}
		})
	}}
}

// Call carries the operation out. [Service.Explain] words its error.
func (op *Operation) Call(ctx context.Context, s *Service, c Caller, in Input) (reply Reply, err error) {
	if err := op.Admit(c, int64(len(in.Body))); err != nil {
		return reply, err
	}
	if op.Slow || op.weighed && isHeavy(in.Body) {
		if err := c.spend(HeavyWork); err != nil {
			return reply, err
		}
	}
	c.turn = &turn{work: s.heavy}
	defer c.turn.end()
	if op.weighed {
		if err := c.turn.take(ctx, isHeavy(in.Body)); err != nil {
			return reply, err
		}
	}
	if reply.Value, err = op.call(ctx, s, c, in); err != nil {
		return reply, err
	}
	switch answer := reply.Value.(type) {
	case *File:
		reply.File = answer
	case interface{ file() *File }:
		reply.File = answer.file()
	default:
		reply.JSON, err = json.Marshal(answer)
	}
	return reply, err
}

// Admit refuses what can be refused before a body of this size is read.
func (op *Operation) Admit(c Caller, size int64) error {
	switch {
	case op.NeedsToken && c.Token == "" && c.Person == "":
		return refuse(Unidentified, "no-token", "service.no-token")
	// Whoever could write a backup of any size can read it.
	case size > op.MaxBody && !(c.OwnsStore && op.Name == "restore"):
		return refuse(TooLarge, "too-large", "service.too-large", "Limit", op.MaxBody)
	}
	return nil
}

// ParseNotation reads the code of a language of piece letters, from a parameter or a field.
func ParseNotation(field, code string) (chess.Notation, error) {
	notation, err := chess.ParseNotation(code)
	if err != nil {
		return notation, BadChoice(field, code, chess.Notations()...)
	}
	return notation, nil
}

// none is the request of an operation that takes nothing.
type none struct{}

// define declares an operation. Its request is a message of package wire, or else a struct of this package
// in which a field named Body is the body, and each string or *string tagged "param" is a parameter.
func define[In, Out any](name, route, summary string, use func(*Service, context.Context, Caller, In) (Out, error)) *Operation {
	op := &Operation{Name: name, Summary: summary, Status: OK, MaxBody: DefaultBody, Media: "application/json", Answer: reflect.TypeFor[Out]()}
	op.Method, op.Path, _ = strings.Cut(route, " ")
	switch {
	case op.Answer == reflect.TypeFor[*File]():
		op.Answer = nil
	case op.Answer.Kind() == reflect.Func:
		op.Answer, op.Media = op.Answer.In(0).In(0), "application/x-ndjson"
	}
	request := reflect.TypeFor[In]()
	isMessage := request.PkgPath() != reflect.TypeFor[none]().PkgPath()
	if isMessage {
		op.Body = request
	}
	for i := 0; !isMessage && i < request.NumField(); i++ {
		if field := request.Field(i); field.Name == "Body" {
			op.Body = field.Type
		} else {
			op.Params = append(op.Params, field.Tag.Get("param"))
		}
	}
	op.call = func(ctx context.Context, s *Service, c Caller, in Input) (any, error) {
		var typed In
		var err error
		if isMessage {
			err = in.readBody(&typed)
		} else {
			err = in.fill(reflect.ValueOf(&typed).Elem())
		}
		if err != nil {
			return nil, err
		}
		return use(s, ctx, c, typed)
	}
	return op
}

func (in Input) fill(request reflect.Value) error {
	for i := range request.NumField() {
		field, target := request.Type().Field(i), request.Field(i).Addr().Interface()
		if field.Name == "Body" {
			if err := in.readBody(target); err != nil {
				return err
			}
		} else if value, given := in.Params[field.Tag.Get("param")]; given && field.Type.Kind() == reflect.Pointer {
			*target.(**string) = &value
		} else if given {
			*target.(*string) = value
		}
	}
	return nil
}

// readBody counts no body at all as {}.
func (in Input) readBody(target any) error {
	if raw, ok := target.(*[]byte); ok {
		*raw = in.Body
	} else if len(bytes.TrimSpace(in.Body)) > 0 {
		return Decode(in.Body, target)
	}
	return nil
}

func (op *Operation) creates() *Operation             { op.Status = Created; return op }
func (op *Operation) gives(media string) *Operation   { op.Media = media; return op }
func (op *Operation) withToken() *Operation           { op.NeedsToken = true; return op }
func (op *Operation) slow() *Operation                { op.Slow = true; return op }
func (op *Operation) takesUpTo(size int64) *Operation { op.MaxBody, op.weighed = size, true; return op }
