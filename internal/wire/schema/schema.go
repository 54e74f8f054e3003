// Package schema reads the types of a Go package and writes them as TypeScript
// and as JSON Schema. Only the tests of package wire use it.
package schema

import (
	"errors"
	"fmt"
	"go/constant"
	"go/types"
	"reflect"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
)

// Model is the JSON shape of a package's exported types and of those they use.
type Model struct {
	declarations []*declaration
	byName       map[string]*declaration
	comments     *comments
	errs         []error
}

// A declaration is a named enumeration, object or union.
type declaration struct {
	object *types.TypeName
	doc    string
	values []string // an enumeration's
	fields []field  // those of embedded structs included
	embeds []string
}

type field struct {
	name, doc string
	shape     shape
	optional  bool
	embedded  bool     // it comes from an embedded struct
	when      []string // the variants of a union that have it
}

// A shape is a JSON primitive, a reference by name, or a list or map of elem.
type shape struct {
	kind     string // "string", "integer", "number", "boolean", "array", "object" or "ref"
	name     string
	elem     *shape
	nullable bool
}

// Load reads the package in dir.
func Load(dir string) (*Model, error) {
	loaded, err := packages.Load(&packages.Config{Dir: dir, Mode: packages.NeedTypes | packages.NeedSyntax}, ".")
	if err != nil {
		return nil, err
	}
	pkg := loaded[0]
	if len(pkg.Errors) > 0 {
		return nil, pkg.Errors[0]
	}
	m := &Model{byName: map[string]*declaration{}, comments: newComments(pkg.Fset)}
	for _, name := range pkg.Types.Scope().Names() {
		if object, ok := pkg.Types.Scope().Lookup(name).(*types.TypeName); ok && object.Exported() {
			m.shapeOf(object.Type())
		}
	}
	slices.SortFunc(m.declarations, func(a, b *declaration) int { return strings.Compare(a.object.Name(), b.object.Name()) })
	return m, errors.Join(m.errs...)
}

func (m *Model) shapeOf(t types.Type) shape {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		return m.shapeOfNamed(t)
	case *types.Pointer:
		s := m.shapeOf(t.Elem())
		s.nullable = true
		return s
	case *types.Slice:
		return shape{kind: "array", elem: new(m.shapeOf(t.Elem()))}
	case *types.Array:
		return shape{kind: "array", elem: new(m.shapeOf(t.Elem()))}
	case *types.Map:
		return shape{kind: "object", elem: new(m.shapeOf(t.Elem()))}
	case *types.Basic:
		switch info := t.Info(); {
		case info&types.IsString != 0:
			return shape{kind: "string"}
		case info&types.IsBoolean != 0:
			return shape{kind: "boolean"}
		case info&types.IsInteger != 0:
			return shape{kind: "integer"}
		case info&types.IsFloat != 0:
			return shape{kind: "number"}
		}
	}
	m.errs = append(m.errs, fmt.Errorf("%s has no JSON shape", t))
	return shape{}
}

func (m *Model) shapeOfNamed(t *types.Named) shape {
	if types.NewMethodSet(t).Lookup(nil, "MarshalText") != nil {
		return shape{kind: "string"}
	}
	object := t.Obj()
	structure, isStruct := t.Underlying().(*types.Struct)
	values := stringConstants(t)
	if !isStruct && len(values) == 0 {
		return m.shapeOf(t.Underlying())
	}
	if known := m.byName[object.Name()]; known == nil {
		d := &declaration{object: object, doc: m.comments.of(object), values: values}
		m.byName[object.Name()] = d
		m.declarations = append(m.declarations, d)
		if isStruct {
			m.addFields(d, structure, false)
		}
	} else if known.object != object {
		m.errs = append(m.errs, fmt.Errorf("%s and %s have the same name", known.object.Type(), t))
	}
	return shape{kind: "ref", name: object.Name()}
}

func (m *Model) addFields(d *declaration, structure *types.Struct, embedded bool) {
	for i := range structure.NumFields() {
		v, tag := structure.Field(i), reflect.StructTag(structure.Tag(i))
		name, options, _ := strings.Cut(tag.Get("json"), ",")
		if inner, ok := v.Type().Underlying().(*types.Struct); ok && v.Embedded() && name == "" {
			if !embedded {
				d.embeds = append(d.embeds, m.shapeOf(v.Type()).name)
			}
			m.addFields(d, inner, true)
			continue
		}
		if !v.Exported() || name == "-" {
			continue
		}
		if name == "" {
			m.errs = append(m.errs, fmt.Errorf("%s.%s has no JSON name", d.object.Name(), v.Name()))
		}
		f := field{name: name, doc: m.comments.of(v), shape: m.shapeOf(v.Type()), embedded: embedded}
		f.when = strings.Fields(tag.Get("when"))
		if f.optional = strings.Contains(options, "omit"); f.optional {
			f.shape.nullable = false
		}
		d.fields = append(d.fields, f)
	}
}

// stringConstants returns the values of t's constants, sorted.
func stringConstants(t *types.Named) []string {
	var values []string
	scope := t.Obj().Pkg().Scope()
	for _, name := range scope.Names() {
		if c, ok := scope.Lookup(name).(*types.Const); ok && c.Type() == t && c.Val().Kind() == constant.String {
			values = append(values, constant.StringVal(c.Val()))
		}
	}
	slices.Sort(values)
	return slices.Compact(values)
}

// variants returns the fields of each member of a union, or nil for any other declaration.
func (m *Model) variants(d *declaration) [][]field {
	if !slices.ContainsFunc(d.fields, func(f field) bool { return len(f.when) > 0 }) {
		return nil
	}
	var variants [][]field
	tag := d.fields[0]
	for _, value := range m.byName[tag.shape.name].values {
		fields := []field{{name: tag.name, shape: shape{kind: "string", name: value}}}
		for _, f := range d.fields[1:] {
			if f.optional = slices.Contains(f.when, value+"?"); f.optional || slices.Contains(f.when, value) {
				fields = append(fields, f)
			}
		}
		variants = append(variants, fields)
	}
	return variants
}
