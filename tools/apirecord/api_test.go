// Package apirecord holds the public Go API to its record, api/go.txt.
package apirecord

import (
	"fmt"
	"go/types"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"github.com/autrait/autrait/internal/wire/promise"
)

func TestGoAPIKeepsItsPromises(t *testing.T) {
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes, Dir: "../.."}, "./...")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatal("loading the packages: ", err)
	}
	var offered []string
	for _, pkg := range loaded {
		if pkg.Name == "main" || strings.Contains(pkg.PkgPath, "/internal/") {
			continue
		}
		scope := pkg.Types.Scope()
		for _, name := range scope.Names() {
			if object := scope.Lookup(name); object.Exported() {
				for _, feature := range features(object) {
					offered = append(offered, pkg.Name+"."+name+feature)
				}
			}
		}
	}
	promise.Keep(t, "../../api/go.txt", offered)
}

// features lists what a program may rely on in an object, each to follow its name.
func features(object types.Object) []string {
	switch object := object.(type) {
	case *types.Const:
		// The values of codes are stored and sent; those of limits may grow.
		if named, ok := object.Type().(*types.Named); ok && named.Obj().Pkg() == object.Pkg() {
			return []string{fmt.Sprintf(" const %s = %s", describe(named), object.Val().ExactString())}
		}
		return []string{" const " + describe(object.Type())}
	case *types.Var:
		return []string{" var " + describe(object.Type())}
	case *types.TypeName:
		return typeFeatures(object.Type())
	}
	return []string{" " + describe(object.Type())}
}

func typeFeatures(t types.Type) (list []string) {
	if structure, ok := t.Underlying().(*types.Struct); ok {
		list = append(list, " type struct")
		for i := range structure.NumFields() {
			if field := structure.Field(i); field.Exported() {
				list = append(list, strings.TrimSpace(fmt.Sprintf(".%s field %s %s", field.Name(), describe(field.Type()), structure.Tag(i))))
			}
		}
		if types.Comparable(t) {
			list = append(list, " is comparable")
		}
	} else {
		list = append(list, " type "+describe(t.Underlying()))
	}
	onValue := types.NewMethodSet(t)
	for method := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		if object := method.Obj(); object.Exported() {
			receiver := "pointer"
			if onValue.Lookup(object.Pkg(), object.Name()) != nil {
				receiver = "value"
			}
			list = append(list, fmt.Sprintf(".%s %s method %s", object.Name(), receiver, describe(object.Type())))
		}
	}
	return list
}

// describe leaves out the names of a function's parameters, which are free to change.
func describe(t types.Type) string {
	if signature, ok := t.(*types.Signature); ok {
		t = types.NewSignatureType(nil, nil, nil, unnamed(signature.Params()), unnamed(signature.Results()), signature.Variadic())
	}
	return types.TypeString(t, (*types.Package).Name)
}

func unnamed(tuple *types.Tuple) *types.Tuple {
	var variables []*types.Var
	for variable := range tuple.Variables() {
		variables = append(variables, types.NewParam(0, nil, "", variable.Type()))
	}
	return types.NewTuple(variables...)
}
