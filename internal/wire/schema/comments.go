package schema

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strings"
)

// comments finds doc comments by file and line, which is all that is known of
// a type from another package.
type comments struct {
	positions *token.FileSet
	byFile    map[string]map[int]string
}

func newComments(positions *token.FileSet) *comments {
	return &comments{positions, map[string]map[int]string{}}
}

// of returns the comment of a type or field on one line, or "".
func (c *comments) of(object types.Object) string {
	at := c.positions.Position(object.Pos())
	if c.byFile[at.Filename] == nil {
		c.byFile[at.Filename] = readComments(at.Filename)
	}
	return c.byFile[at.Filename][at.Line]
}

func readComments(path string) map[int]string {
	byLine, positions := map[int]string{}, token.NewFileSet()
	file, err := parser.ParseFile(positions, path, nil, parser.ParseComments)
	if err != nil {
		return byLine
	}
	keep := func(node ast.Node, text string) {
		if text != "" {
			byLine[positions.Position(node.Pos()).Line] = strings.Join(strings.Fields(text), " ")
		}
	}
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.GenDecl:
			keep(node, node.Doc.Text())
		case *ast.TypeSpec:
			keep(node, node.Doc.Text())
		case *ast.Field:
			keep(node, node.Doc.Text()+node.Comment.Text())
		}
	}
	return byLine
}
